"""DSSE envelopes through securesystemslib, with the PEM keys that openssl makes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from conform import Unavailable, UsageError
from conform._data.files import read_text
from conform_reports.signoff.archive import Refused

try:
    from cryptography.exceptions import UnsupportedAlgorithm
    from cryptography.hazmat.primitives import serialization
    from securesystemslib.dsse import Envelope
    from securesystemslib.exceptions import Error
    from securesystemslib.signer import CryptoSigner, SSlibKey
except ImportError:
    raise Unavailable(
        "--key needs the extra `sign`: pip install 'conform-numerics[sign]'"
    ) from None

PAYLOAD_TYPE = "application/vnd.in-toto+json"


def private_key(path: Path) -> Any:
    return _key(
        path,
        "private key without a passphrase",
        lambda pem: CryptoSigner(serialization.load_pem_private_key(pem, None)),
    )


def public_key(path: Path) -> Any:
    return _key(
        path, "public key", lambda pem: SSlibKey.from_crypto(serialization.load_pem_public_key(pem))
    )


def _key(path: Path, kind: str, load: Callable[[bytes], Any]) -> Any:
    try:
        return load(read_text(path).encode())
    except (ValueError, TypeError, UnsupportedAlgorithm):
        raise UsageError(f"{path}: not an Ed25519, ECDSA or RSA {kind} in PEM form") from None


def envelope(statement: bytes, signer: Any) -> bytes:
    signed = Envelope(statement, PAYLOAD_TYPE, {})
    signed.sign(signer)
    return json.dumps(signed.to_dict(), indent=2).encode()


def check_envelope(text: bytes, statement: bytes, key: Any) -> None:
    try:
        signed = Envelope.from_dict(json.loads(text))
        signed.verify([key], 1)
    except (Error, ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Refused("it has no valid signature by this key") from None
    if (signed.payload_type, signed.payload) != (PAYLOAD_TYPE, statement):
        raise Refused("the signature is of another statement")
