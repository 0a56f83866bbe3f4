import pytest

from ringtable.core.parsing.json_files import read_records


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_names_and_pasted_spaces_survive_every_encoding(encoding):
    saved = '["Zoë",\xa0"„Süß“", "Éloïse", "O\u2019Neil"]\r\n'.encode(encoding)
    assert list(read_records(saved)) == ["Zoë", "„Süß“", "Éloïse", "O\u2019Neil"]
