"""Loaded at every start of a test venv's Python, so that a real Hermes can reach nothing but this machine."""
import socket

_LOCAL = {None, "", "localhost", "127.0.0.1", "::1", "0.0.0.0", "::"}


def _guard(owner, name, host_of):
    original = getattr(owner, name)

    def guarded(*args, **options):
        host = host_of(*args, **options)
        if (host.decode() if isinstance(host, bytes) else host) not in _LOCAL:
            raise OSError(f"{host} is not loopback, and the tests run offline")
        return original(*args, **options)

    setattr(owner, name, guarded)


_guard(socket, "getaddrinfo", lambda host, *_, **__: host)
for _name in ("connect", "connect_ex"):
    _guard(socket.socket, _name, lambda _, address: address[0] if isinstance(address, tuple) else None)
