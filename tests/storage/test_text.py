"""Bytes become the text that was saved."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import said
from whist_cli.rules.errors import WhistError
from whist_cli.storage.text import stream_lines, text_lines
from whist_cli.words.errors import message

WESTERN = ["Zoë", "Siân & René", "Door €60, raffle £3", "Ann\u2019s", "8\u20135", "8-5", "ks", "É", ""]
OTHERS = ["♠K", "3. 3♦, A♦, 7♦, 2♦", "李 & 王", "Анна", "🎉"]


@given(st.lists(st.sampled_from(WESTERN + OTHERS), min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_taken_for_anything_else(lines, encoding):
    data = "".join(f"{line}\r\n" for line in lines).encode(encoding)
    assert text_lines(data, "file") == list(stream_lines(io.BytesIO(data))) == lines


@given(st.lists(st.sampled_from(WESTERN), min_size=1), st.sampled_from(["\n", "\r\n", "\r"]))
def test_windows_1252_is_read_with_any_line_ending(lines, ending):
    assert text_lines("".join(line + ending for line in lines).encode("cp1252"), "file") == lines


@pytest.mark.parametrize("data", [b"PK\x03\x04\x14\x00\x08\x81\x8d", "with no mark\n".encode("utf-16-le")])
def test_a_file_in_none_of_the_three_encodings_is_refused_with_the_one_to_use(data):
    with pytest.raises(WhistError) as refusal:
        text_lines(data, "file")
    assert "UTF-8" in said(message(refusal.value))
