import json
import re
from html import unescape

import pytest

from ringtable.carousel.printables.translator import Language


def test_every_page_finds_its_files_by_relative_addresses(ringtable, tmp_path):
    status, out, _ = ringtable("site --json --out", tmp_path / "new" / "site")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert (status, json.loads(out)["files"]) == (0, len(files))
    pages = [path for path in files if path.suffix == ".html" and path.name != "404.html"]
    assert {"daily", "ringmaster"} <= {page.parent.name for page in pages}
    for page in pages:
        html = page.read_text("utf-8")
        assert "Content-Security-Policy" in html
        addresses = re.findall(r'(?:src|href)="([^"]+)"', html)
        assert addresses
        assert all((page.parent / address).resolve() in files for address in addresses)


def test_the_licences_of_the_engine_and_the_typeface_ship(ringtable, tmp_path):
    ringtable("site --out", tmp_path)
    licences = (tmp_path / "assets" / "licences.txt").read_text("utf-8")
    headings = " ".join(re.findall("^## .*", licences, re.MULTILINE)).lower()
    for name in "pyodide", "python", "msgspec", "babel", "htpy", "markupsafe", "comlink", "idb":
        assert name in headings
    assert "fredoka" in headings
    assert "SIL OPEN FONT LICENSE" in licences


def test_the_manifest_describes_it_in_every_language(ringtable, tmp_path):
    ringtable("site --out", tmp_path)
    manifest = json.loads((tmp_path / "assets" / "manifest.json").read_bytes())
    assert len(set(manifest["description_localized"].values())) == len(Language)


def test_the_server_stays_text_and_changing_it_is_an_update(ringtable, tmp_path):
    ringtable("site --out", tmp_path)
    before = (tmp_path / "sw.js").read_bytes()
    ringtable("site --out", tmp_path, "--server", ' https://example.org/a"><b>/ ')
    named = re.search(r'name="site" content="(.*?)"', (tmp_path / "index.html").read_text("utf-8"))
    assert unescape(named[1]) == 'https://example.org/a"><b>'
    assert (tmp_path / "sw.js").read_bytes() != before


def test_an_earlier_site_is_replaced_and_nothing_else_is_touched(ringtable, tmp_path):
    ringtable("site --out", tmp_path)
    listed = {"lasting": {"assets/old-12345678.js": 3, "CNAME": 3}}
    (tmp_path / "assets" / "files-12345678.json").write_text(json.dumps(listed))
    for name in "assets/old-12345678.js", "assets/files-cut-off.json", "assets/mine.png", "CNAME":
        (tmp_path / name).write_text("old")
    assert ringtable("site --out", tmp_path).status == 0
    assert not list(tmp_path.glob("assets/*-12345678.*"))
    assert (tmp_path / "CNAME").exists()
    assert (tmp_path / "assets" / "mine.png").exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--out .", "index.html is there already"),
        ("--out index.html", "cannot write 'index.html'"),
        ("--out new --server example.org", "--server 'example.org' should look like https://"),
        ("--out new --server javascript:alert(1)", "should look like https://"),
    ],
)
def test_bad_input_changes_nothing(ringtable, tmp_path, monkeypatch, arguments, complaint):
    monkeypatch.chdir(tmp_path)
    (mine := tmp_path / "index.html").write_text("mine")
    status, _, err = ringtable(f"site {arguments}")
    assert status == 2
    assert complaint in err
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
