import json
from pathlib import Path

EXAMPLES = [
    json.loads(line) for line in Path(__file__).with_name("examples.jsonl").read_text("utf-8").splitlines()
]
