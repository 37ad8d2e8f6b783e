"""Kill kathdesk at random moments during edits, imports, merges and releases. Any loss stops the run.

python tests/benchmarks/kills.py [ROUNDS]
"""

import sys

from harness import report, workstation

from tests.killing import kill_repeatedly

if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 200
    with workstation() as folder:
        report({"kills": rounds, "saves_found_again": kill_repeatedly(folder, rounds, seed=0)}, as_json=True)
