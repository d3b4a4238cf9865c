"""A TLS handshake in memory."""

import ssl
from contextlib import suppress


def server_context(pair, folder, client_ca=None):
    (folder / "server.pem").write_bytes(pair.cert_pem + pair.key_pem)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "server.pem")
    if client_ca:
        context.load_verify_locations(cadata=client_ca.decode())
        context.verify_mode = ssl.CERT_REQUIRED
        context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context


def handshake(client_context, server_context, host="localhost"):
    """Returns the name in the client's certificate, if the server asked for one. Raises if either side refuses."""
    up, down = ssl.MemoryBIO(), ssl.MemoryBIO()
    client = client_context.wrap_bio(down, up, server_hostname=host)
    server = server_context.wrap_bio(up, down, server_side=True)
    for side in (client, server) * 3:
        with suppress(ssl.SSLWantReadError):
            side.do_handshake()
    client.write(b"ping")
    assert server.read() == b"ping"
    certificate = server.getpeercert()
    return certificate and certificate["subject"][0][0][1]
