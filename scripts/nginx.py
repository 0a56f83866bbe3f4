"""Find an nginx for the proxy tests. Run as a script, it fetches Debian's if there is none."""

from functools import partial

from scripts.programs import TOOLS, apt_unpack, find, provide

SETTING = "RINGTABLE_NGINX"
_UNPACKED = TOOLS / "nginx"


def find_nginx() -> str:
    return find(
        ("nginx", "/usr/sbin/nginx", _UNPACKED / "usr" / "sbin" / "nginx"),
        "The proxy tests need nginx, and none was found that starts. Install it, as with "
        f"`apt install nginx` or `brew install nginx`, or set {SETTING} to its path.",
        setting=SETTING,
        trial="-v",
    )


if __name__ == "__main__":
    provide(find_nginx, partial(apt_unpack, "nginx", _UNPACKED))
