import pytest
from hypothesis import given
from hypothesis import strategies as st

from shortlist.errors import UserError
from shortlist.voice import setup
from shortlist.voice.recordings import MAX_BYTES, inspect
from shortlist.voice.transcribing import transcribe
from tests.voice.sounds import BROWSERS, tone


@pytest.mark.parametrize("format", BROWSERS)
def test_each_browsers_format_is_taken(format):
    audio = inspect(tone(2, format=format, codec=BROWSERS[format]))

    assert (audio.media_type, round(audio.seconds)) == (f"audio/{format}", 2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: tone(303, rate=8000), "5 minutes"),
        (lambda: bytes(MAX_BYTES + 1), "25 MB"),
        (lambda: b"%PDF-1.7 and so on", "not a sound"),
        (lambda: b"", "not a sound"),
        (lambda: b"ffconcat version 1.0\nfile answer.wav\n", "not a sound"),
    ],
)
def test_what_is_too_long_or_no_sound_is_refused(content, message):
    with pytest.raises(UserError, match=message):
        inspect(content())


@given(st.integers(0, 3000), st.binary(max_size=20))
def test_a_damaged_recording_is_read_in_part_or_refused(cut, junk):
    try:
        assert inspect(tone(1, format="webm", codec="libopus")[:cut] + junk).seconds <= 1.1
    except UserError as error:
        assert "not a sound" in str(error)


def test_voice_needs_https_and_the_extra(monkeypatch):
    assert setup.unavailable("https://hiring.example.com") is None
    assert setup.unavailable("http://127.0.0.1:8000") is None
    assert "HTTPS" in setup.unavailable("http://hiring.example.com")
    monkeypatch.setattr(setup.importlib.util, "find_spec", lambda name: None)
    assert "`voice` extra" in setup.unavailable()


def test_a_folder_with_no_model_names_the_setting(tmp_path):
    with pytest.raises(UserError, match="SHORTLIST_VOICE_MODEL"):
        transcribe(tone(1), tmp_path)
