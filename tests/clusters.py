"""A real Dask scheduler and its workers, each a process on loopback, with no dashboards."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from distributed import Client

QUIET = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Loopback:
    def __init__(self, folder, *worker_options):
        self._folder, self._options, self._processes = Path(folder), worker_options, []
        self.workers = {}
        card = self._folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", card)
        while not (card.exists() and card.read_text("utf-8").rstrip().endswith("}")):
            assert self.scheduler.poll() is None, "the scheduler did not start"
            time.sleep(0.05)
        self.address = json.loads(card.read_text("utf-8"))["address"]

    def client(self):
        return Client(self.address, set_as_default=False)

    def grow_to(self, workers):
        """With no nanny, so that a worker that is killed stays dead."""
        self.workers = {name: each for name, each in self.workers.items() if each.poll() is None}
        while len(self.workers) < workers:
            name = f"worker-{len(self._processes)}"
            self.workers[name] = self._start(
                *("worker", self.address, "--no-nanny", "--nthreads", "1", "--name", name),
                *("--memory-limit", "0", "--local-directory", self._folder, *self._options),
            )
        with self.client() as client:
            client.wait_for_workers(workers, timeout=120)

    def kill(self, name):
        worker = self.workers.pop(name)
        worker.kill()
        worker.wait()

    def close(self):
        for process in self._processes:
            process.kill()
            process.wait()

    def _start(self, command, *options):
        with (self._folder / f"{command}.log").open("ab") as log:
            line = [sys.executable, "-m", "dask", command, *QUIET, *map(str, options)]
            own = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # As a nanny would have set it.
            process = subprocess.Popen(line, stdout=log, stderr=log, cwd=self._folder, env=own)
        self._processes.append(process)
        return process
