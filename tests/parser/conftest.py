import pytest

from kathdesk.parser.loading import load_parser
from kathdesk.parser.settings import Settings, TrainingData
from tests.tiny_models import questions


@pytest.fixture(scope="session")
def built_in():
    return load_parser(device="cpu")


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, sample):
    """An XLM-R of two narrow layers with random weights, and room for 62 subwords."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers
    from transformers import PreTrainedTokenizerFast, XLMRobertaConfig, XLMRobertaModel

    special = {"cls_token": "<s>", "pad_token": "<pad>", "sep_token": "</s>", "unk_token": "<unk>"}
    pieces = Tokenizer(models.BPE(unk_token="<unk>"))
    pieces.pre_tokenizer = pre_tokenizers.Metaspace()
    trainer = trainers.BpeTrainer(vocab_size=900, special_tokens=list(special.values()), show_progress=False)
    pieces.train_from_iterator([" ".join(sentence.forms) for sentence in sample], trainer)
    folder = tmp_path_factory.mktemp("encoder")
    PreTrainedTokenizerFast(tokenizer_object=pieces, **special).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = XLMRobertaConfig(vocab_size=900, max_position_embeddings=66, **sizes)
    XLMRobertaModel(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="session")
def kathnlp_checkpoint(tmp_path_factory, tiny_encoder):
    from kathdesk.parser.training import train_model

    folder = tmp_path_factory.mktemp("kathnlp") / "checkpoint"
    settings = Settings(str(tiny_encoder), "kathnlp", epochs=1, device="cpu")
    train_model(TrainingData(questions(12)), settings, folder, lambda step: None)
    return folder
