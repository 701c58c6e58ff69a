"""Who may use the server. A page from elsewhere must not, though the browser is on this machine."""

import hmac
import ipaddress
from urllib.parse import urlsplit


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def is_foreign(host: str, origin: str | None, has_token: bool) -> bool:
    """A rebound DNS name shows in Host, and another site's page in Origin.

    With a token any Host will do, since the server may have names that it does not know.
    """
    try:
        is_own_name = has_token or is_loopback(urlsplit(f"//{host}").hostname or "")
        return not is_own_name or (origin is not None and urlsplit(origin).netloc != host)
    except ValueError:
        return True


def is_right(given: str | None, token: str) -> bool:
    return hmac.compare_digest((given or "").encode(errors="replace"), token.encode())
