"""A model hub on this machine's loopback, which can be slow, cut off or wrong."""

import hashlib
import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from huggingface_hub import constants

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


@contextmanager
def in_place_of_the_hub(files, tmp_path, monkeypatch):
    """With an empty models' folder, and an empty cache of the hub's."""
    monkeypatch.setenv("THATPHOTO_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("models.hub.PAUSES", (0, 0))
    with serving(files) as served:
        template = served.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "ENDPOINT", served.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "shared"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", served.url)
        yield served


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
