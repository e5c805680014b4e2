"""Keeps a drive that has stopped answering from holding up the others."""

import os

from PySide6.QtCore import QObject

from desktop_app.ui.worker import Worker


class Drives(QObject):
    """A worker for each of the library's folders, for the jobs that touch its files."""

    def __init__(self, parent: QObject, name: str, threads: int = 1) -> None:
        super().__init__(parent)
        self._name, self._threads = name, threads
        self._workers: dict[str, Worker] = {}

    def worker(self, folder: str) -> Worker:
        if folder not in self._workers:
            self._workers[folder] = Worker(self, self._name, self._threads)
        return self._workers[folder]

    def worker_near(self, path: str) -> Worker:
        """For any path. Its top two folders tell drives apart, and asking could hang."""
        return self.worker(os.sep.join(path.split(os.sep)[:3]))
