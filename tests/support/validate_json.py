"""Prints a line for each JSON value on standard input: its first fault against the schema, or nothing."""
import json
import sys

import jsonschema

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
jsonschema.Draft202012Validator.check_schema(schema)
validator = jsonschema.Draft202012Validator(schema)
text = sys.stdin.buffer.read().decode().strip()
decoder = json.JSONDecoder()
place = 0
while place < len(text):
    value, place = decoder.raw_decode(text, json.decoder.WHITESPACE.match(text, place).end())
    fault = next(validator.iter_errors(value), None)
    print(f"{list(fault.absolute_path)}: {fault.message[:200]!a}" if fault else "")
