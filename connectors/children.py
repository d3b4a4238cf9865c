"""Starts one of our modules as a child process, and passes it whole messages over a socket."""

import socket
import subprocess
import sys

_LENGTH_BYTES = 8


def start(program: str, theirs: socket.socket) -> subprocess.Popen[bytes]:
    """The socket becomes its standard input. What it prints could hold raw data, and goes nowhere."""
    with theirs:
        command, nowhere = [sys.executable, "-P", "-c", program], subprocess.DEVNULL
        return subprocess.Popen(command, stdin=theirs.fileno(), stdout=nowhere, stderr=nowhere)  # noqa: S603


def send(channel: socket.socket, message: bytes) -> None:
    channel.sendall(len(message).to_bytes(_LENGTH_BYTES) + message)


def receive(channel: socket.socket) -> bytes:
    return _exactly(channel, int.from_bytes(_exactly(channel, _LENGTH_BYTES)))


def _exactly(channel: socket.socket, size: int) -> bytes:
    received = b""
    while len(received) < size:
        if not (part := channel.recv(size - len(received), socket.MSG_WAITALL)):
            raise ConnectionError
        received += part
    return received
