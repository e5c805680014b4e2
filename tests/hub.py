"""A model hub on this machine's loopback, which can be slow, cut off or wrong."""

import hashlib
import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

COMMIT = "c0ffee" * 6 + "beef"


def checksum(name, data):
    if name.endswith(".safetensors"):
        return hashlib.sha256(data).hexdigest()
    return hashlib.sha1(b"blob %d\0" % len(data) + data).hexdigest()


class Hub(ThreadingHTTPServer):
    """Serves ``files`` as any repository. Weights come by a redirect, as on the real hub."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.requests = files, []
        self.sent = dict.fromkeys(files, 0)
        self.status = None
        self.most_at_once = self.allowance = float("inf")
        self.ranges, self.garbles = True, False


@contextmanager
def serving(files):
    with Hub(files) as hub:
        thread = threading.Thread(target=hub.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield hub
        finally:
            hub.shutdown()
            thread.join()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, name = self.server, self.path.rpartition("/")[2]
        hub.requests.append((self.path, self.headers["User-Agent"]))
        if hub.status:
            return self._head(hub.status)
        if self.path.startswith("/api/models/"):
            listed = [{"rfilename": name} for name in hub.files]
            body = json.dumps({"id": "some/model", "sha": COMMIT, "siblings": listed}).encode()
            self._head(200, len(body))
            return self.wfile.write(body)
        if (data := hub.files.get(name)) is None:
            return self._head(404)
        about = {"X-Repo-Commit": COMMIT, "X-Linked-Etag": f'"{checksum(name, data)}"'}
        if name.endswith(".safetensors") and "/resolve/" in self.path:
            about |= {"X-Linked-Size": len(data), "Location": f"{hub.url}/store/{name}"}
            return self._head(302, headers=about)
        wanted = hub.ranges and re.match(r"bytes=(\d+)-", self.headers["Range"] or "")
        body = data[int(wanted[1]) :] if wanted else data
        self._head(206 if wanted else 200, len(body), about)
        if self.command == "GET":
            body = body[: min(len(body), hub.most_at_once, hub.allowance)]
            hub.allowance -= len(body)
            hub.sent[name] += len(body)
            with suppress(ConnectionError):
                self.wfile.write(body[::-1] if hub.garbles else body)
        return None

    do_HEAD = do_GET

    def _head(self, status, length=0, headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": length, **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()

    def log_message(self, *arguments):
        pass
