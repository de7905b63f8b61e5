from base64 import b64encode

import pytest
from support.served import ok


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_roster_file_is_read_however_a_spreadsheet_saved_it(server, encoding):
    saved = "Name;Class;Mass;FireCons;Screens\r\nBjørn™;Scout;10;1;0\r\n".encode(encoding)
    read = ok(server.host().post("api/tables/roster", json={"file": b64encode(saved).decode()}))
    assert read["rows"][0]["cells"]["name"] == "Bjørn™"
