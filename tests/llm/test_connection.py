import sys

import pytest
from pydantic import ValidationError

from shortlist.errors import UserError
from shortlist.llm.connection import PROVIDERS, Connection, Limits, from_environment


@pytest.fixture
def keys(monkeypatch):
    for provider in PROVIDERS.values():
        if provider.key_variable:
            monkeypatch.setenv(provider.key_variable, f"key-in-{provider.key_variable}")


def test_a_key_alone_turns_nothing_on(keys):
    assert from_environment() is None


@pytest.mark.parametrize(
    ("given", "name"),
    [
        (" OpenAI : gpt-x ", "openai:gpt-x"),
        ("google:gemini-x", "gemini:gemini-x"),
        ("NIM:meta/llama", "nvidia:meta/llama"),
        ("open-router:a/b:free", "openrouter:a/b:free"),
        ("ollama:llama3.2:3b", "ollama:llama3.2:3b"),
    ],
)
def test_usual_spellings_are_understood(keys, monkeypatch, given, name):
    monkeypatch.setenv("SHORTLIST_LLM", given)

    from_environment().check()

    assert from_environment().name == name


@pytest.mark.parametrize("given", ["gpt-x", "openai", "openai:", "acme:gpt-x"])
def test_a_choice_needs_a_provider_and_a_model(monkeypatch, given):
    monkeypatch.setenv("SHORTLIST_LLM", given)

    with pytest.raises(UserError, match="provider:model"):
        from_environment()


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"provider": "nvidia"}, "key-in-NVIDIA_API_KEY"),
        ({"provider": "nvidia", "key": " own\n"}, "own"),
        ({"provider": "nvidia", "url": "https://nim.example.com/v1", "from_page": True}, ""),
        ({"provider": "openai", "url": PROVIDERS["groq"].url}, ""),
        ({"provider": "compatible", "url": PROVIDERS["openai"].url}, ""),
    ],
)
def test_the_usual_key_is_only_for_its_own_service(keys, fields, key):
    assert Connection(model="m", **fields).secret() == key


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"provider": "acme"}, "Choose one of anthropic"),
        ({"provider": "groq"}, "GROQ_API_KEY"),
        ({"provider": "groq", "key": "sk-é"}, "unusual character"),
        ({"provider": "groq", "url": "https://example.com"}, "Set SHORTLIST_LLM_KEY"),
        ({"provider": "groq", "url": "https://example.com", "from_page": True}, "fixed address"),
        ({"provider": "openrouter", "key": "k"}, "vendor/model"),
        ({"provider": "ollama", "model": " "}, "model's name"),
        ({"provider": "compatible"}, "is needed"),
        ({"provider": "ollama", "url": "example.com:11434"}, "must look like"),
        ({"provider": "ollama", "url": "ftp://example.com"}, "must look like"),
        ({"provider": "ollama", "url": "http://me:pw@example.com"}, "must look like"),
        ({"provider": "ollama", "url": "http://example.com/v1?key=1"}, "must look like"),
        ({"provider": "ollama", "url": "http://example.com:99999"}, "must look like"),
    ],
)
def test_check_says_what_is_wrong(fields, words):
    with pytest.raises(UserError, match=words):
        Connection(**{"model": "m"} | fields).check()


def test_limits_come_from_the_environment_and_are_bounded(monkeypatch):
    monkeypatch.setenv("SHORTLIST_LLM_TOKENS_PER_RUN", "50,000")
    assert list(Limits().model_dump().values()) == [60, 50_000, 120]
    with pytest.raises(ValidationError):
        Limits(requests_per_minute=0)

    monkeypatch.setenv("SHORTLIST_LLM_TIMEOUT_SECONDS", "soon")
    with pytest.raises(UserError, match="SHORTLIST_LLM_TIMEOUT_SECONDS must be a whole number"):
        Limits()


def test_a_model_without_its_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)

    with pytest.raises(UserError, match="models extra"):
        Connection(provider="ollama", model="llama3.2").check()
