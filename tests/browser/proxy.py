"""What nginx's bare `proxy_pass` does, on loopback: it sends its own Host, and no word of the visitor."""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

DROPPED = ("host", "connection", "upgrade", "transfer-encoding")


@contextmanager
def bare_proxy(service):
    class Passing(BaseHTTPRequestHandler):
        def pass_on(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name: value for name, value in self.headers.items() if name.lower() not in DROPPED}
            with closing(HTTPConnection("127.0.0.1", service.port)) as upstream, suppress(OSError):
                upstream.request(self.command, self.path, body, headers)
                answer = upstream.getresponse()
                self.send_response_only(answer.status)
                for name, value in answer.getheaders():
                    if name.lower() not in DROPPED:
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.read())

        do_GET = do_POST = do_PUT = do_DELETE = pass_on

    with ThreadingHTTPServer(("127.0.0.1", 0), Passing) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield SimpleNamespace(port=server.server_port)
        finally:
            server.shutdown()
