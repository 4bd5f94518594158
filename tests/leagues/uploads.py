import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, encode_multipart


def form(content, answers=None):
    """The body of an import."""
    file = SimpleUploadedFile("file", content.encode() if isinstance(content, str) else content)
    return encode_multipart(BOUNDARY, {"file": file, "answers": json.dumps(answers or {})})
