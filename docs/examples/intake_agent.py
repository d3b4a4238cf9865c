"""Pushes a JSON Lines file to one table of an `intake` connection. It needs only Python's standard library.

GRAPHWARDEN_URL and GRAPHWARDEN_TOKEN say where to push and as whom, and SSL_CERT_FILE names a private CA.
"""

import argparse
import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import quote, urlsplit

AT_ONCE = 2
"""A gateway works on so many batches of one token at a time."""


class Refused(Exception):
    pass


def call(method, path, body=None):
    """Every request can be repeated safely, so a busy or absent gateway is tried again."""
    url = urlsplit(os.environ["GRAPHWARDEN_URL"])
    if url.scheme != "https" and url.hostname not in ("localhost", "127.0.0.1", "::1"):
        raise Refused("GRAPHWARDEN_URL must use https, unless the gateway is on this machine.")
    headers = {"Authorization": f"Bearer {os.environ['GRAPHWARDEN_TOKEN']}", "Content-Type": "application/json"}
    for attempt in range(6):
        connection = (HTTPSConnection if url.scheme == "https" else HTTPConnection)(url.netloc, timeout=300)
        try:
            connection.request(method, url.path.rstrip("/") + path, body, headers)
            response = connection.getresponse()
            status, wait, answer = response.status, response.getheader("Retry-After"), json.load(response)
        except (OSError, HTTPException, ValueError) as error:
            status, wait, answer = 503, None, {"code": "gateway_unavailable", "detail": f"{error}.", "hint": ""}
        finally:
            connection.close()
        if status not in (429, 503):
            break
        time.sleep(int(wait or 2**attempt))
    if status >= 300:
        raise Refused(f"{answer['code']}: {answer['detail']} {answer['hint']}")
    return answer


def folded(name):
    return "".join(filter(str.isalnum, name.casefold()))


def rows_of(lines, columns):
    """Each with its line's number. Columns that the approval has no use for never leave this machine."""
    known, spellings = set(columns), {folded(name): name for name in columns}
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            unknown = row.keys() - known
        except (ValueError, AttributeError):
            raise Refused(f"Line {number} is not a JSON object. The file must have one on each line.") from None
        for name in sorted(unknown):
            # Left out, a misspelt column would empty the stored one.
            if (meant := spellings.get(folded(name))) and meant not in row:
                raise Refused(f"Line {number} has `{name}`, but the approved column is `{meant}`.")
            if not meant:
                known.add(name)
                sys.stderr.write(f"Leaving out `{name}`, which the approval does not use.\n")
        yield number, json.dumps({name: row[name] for name in columns if name in row})


def batches(rows, upload):
    batch, size = {}, 0
    for number, row in rows:
        if batch and (len(batch) == upload["max_batch_rows"] or size + len(row) > upload["max_batch_bytes"] // 2):
            yield batch
            batch, size = {}, 0
        batch[number] = row
        size += len(row)
    if batch:
        yield batch


def send(upload, head, rows):
    try:
        call("POST", f"{upload}/batches", f'{json.dumps(head)[:-1]}, "rows": [{",".join(rows.values())}]}}')
    except Refused as refusal:
        raise Refused(f"In the batch of lines {min(rows)} to {max(rows)}: {refusal}") from None


def push(connection, table, lines, *, snapshot=False, deleted=False):
    """Gives the run's report."""
    uploads = f"/v1/connections/{quote(connection)}/uploads"
    upload = call("POST", uploads, json.dumps({"snapshot": [table] if snapshot else []}))
    ours, number = f"{uploads}/{upload['upload_id']}", 0
    try:
        if table not in upload["tables"]:
            raise Refused(f"The approved tables are: {', '.join(upload['tables'])}.")
        with ThreadPoolExecutor(AT_ONCE) as sender:
            sending = []
            for number, rows in enumerate(batches(rows_of(lines, upload["tables"][table]), upload), 1):
                if len(sending) == AT_ONCE:
                    sending.pop(0).result()
                sending.append(sender.submit(send, ours, {"number": number, "table": table, "deleted": deleted}, rows))
            for sent in sending:
                sent.result()
        answer = call("POST", f"{ours}/commit", json.dumps({"batches": number}))
        while answer.get("state") == "committing":
            time.sleep(1)
            answer = call("GET", ours)
        if "state" in answer and not answer["report"]:
            raise Refused(answer["error"]["message"] if answer["error"] else f"The upload is {answer['state']}.")
    except BaseException:
        with suppress(Refused):
            call("POST", f"{ours}/abandonment")
        raise
    return answer.get("report", answer)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("connection")
    parser.add_argument("table")
    parser.add_argument("file", type=argparse.FileType(encoding="utf-8-sig"), help="one JSON object on each line")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--snapshot", action="store_true", help="the file is the whole table, so delete what it lacks")
    mode.add_argument("--deleted", action="store_true", help="the file lists the keys of deleted rows")
    options = parser.parse_args()
    if not (os.environ.get("GRAPHWARDEN_URL") and os.environ.get("GRAPHWARDEN_TOKEN")):
        parser.error("set GRAPHWARDEN_URL and GRAPHWARDEN_TOKEN")
    try:
        report = push(
            options.connection, options.table, options.file, snapshot=options.snapshot, deleted=options.deleted
        )
    except Refused as refusal:
        sys.exit(str(refusal))
    except UnicodeDecodeError:
        sys.exit("The file must be UTF-8. Nothing was stored.")
    sys.stdout.write(f"{json.dumps(report, indent=2)}\n")


if __name__ == "__main__":
    main()
