"""A small treebank in the layout of gmikros/kathnlp-treebank, and a loopback Hub that serves it."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from kathdesk.treebank.conllu_format import format_conllu
from kathdesk.treebank.jsonl_format import format_jsonl
from kathdesk.treebank.sentence import Sentence

COMMIT = "a" * 40


def write_upstream_treebank(folder, sample):
    """Five rows of eight sentences. Every fourth sentence is in the test split, as is upstream's habit."""
    sentences = []
    for index, sentence in enumerate(sample):
        row, number = index // 8 + 1, index % 8 + 1
        comments = {
            "sent_id": f"1977-{row}-{number}",
            "text": sentence.text,
            "annotator": "some-model",
            "source_sheet": "1977",
            "source_row": row,
        }
        tokens = tuple(word._replace(lemma=word.form.lower()) for word in sentence.tokens)
        sentences.append(Sentence(tuple(f"# {key} = {value}" for key, value in comments.items()), tokens))
    parts = {"test": sentences[3::4], "train": [s for s in sentences if s not in sentences[3::4]]}
    sidecar = [{"sent_id": "1977-1-1", "tokens": [{"token_id": 2, "katharevousa": {"notes": "a | b"}}]}]
    contents = {
        "split.json": json.dumps(
            {"seed": 42} | {f"{n}_sent_ids": [s.sent_id for s in p] for n, p in parts.items()}
        ),
        "annotation_schema.yaml": "ud:\n  upos: [NOUN]\n  deprel: [preconj]\n",
        "sidecars/gold.sidecar.json": json.dumps(sidecar),
        "README.md": "A card.",
    }
    for name, part in parts.items():
        contents |= {f"{name}.conllu": format_conllu(part), f"{name}.jsonl": format_jsonl(part)}
    (folder / "sidecars").mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        (folder / name).write_bytes(content.encode())
    return folder


@contextmanager
def loopback_hub(folder):
    """Yields the server's address."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            path = self.path.partition("?")[0]
            names = sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))
            listing = {
                "id": "gmikros/kathnlp-treebank",
                "sha": COMMIT,
                "siblings": [{"rfilename": n} for n in names],
            }
            served = {"/api/datasets/gmikros/kathnlp-treebank": json.dumps(listing).encode()}
            for name in names:
                served[f"/datasets/gmikros/kathnlp-treebank/resolve/{COMMIT}/{name}"] = (
                    folder / name
                ).read_bytes()
            body = served.get(path, b"")
            self.send_response(200 if body else 404)
            if not body:
                self.send_header("X-Error-Code", "RepoNotFound")
            self.send_header("X-Repo-Commit", COMMIT)
            self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *message):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
