"""What each API demands of a request, and how it words a reply. A breach fails an assertion."""

import re


def texts(content):
    return [content] if isinstance(content, str) else [part["text"] for part in content]


def only(body, allowed):
    assert not (unknown := set(body) - set(allowed.split())), f"Unknown fields: {unknown}"


class Chat:
    path = r"/v1/chat/completions"

    def key(self, headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    def read(self, path, headers, body):
        """The model, the texts, the most output and the schema to enforce."""
        only(body, "model messages stream max_tokens max_completion_tokens response_format usage")
        assert not body.get("stream")
        assert {m["role"] for m in body["messages"]} <= {"system", "developer", "user", "assistant"}
        assert body["messages"][-1]["role"] == "user"
        said = [text for message in body["messages"] for text in texts(message["content"])]
        form, schema = body.get("response_format", {"type": "text"}), None
        if form["type"] == "json_schema":
            assert re.fullmatch(r"[\w-]{1,64}", form["json_schema"]["name"])
            schema = form["json_schema"]["schema"]
        else:
            assert form["type"] == "text" or (form["type"] == "json_object" and "JSON" in said[0])
        return body["model"], said, body.get("max_tokens") or body["max_completion_tokens"], schema

    def reply(self, model, text, ending, usage):
        choice = {
            "index": 0,
            "message": {"role": "assistant", "content": text},
            "finish_reason": {"done": "stop", "cut": "length", "refused": "content_filter"}[ending],
        }
        body = {"id": "1", "object": "chat.completion", "created": 1, "model": model}
        if usage:
            names = ["prompt_tokens", "completion_tokens", "total_tokens"]
            body["usage"] = dict(zip(names, [*usage, sum(usage)], strict=True))
        return {**body, "provider": "Double", "choices": [choice]}

    def error(self, status, message, code):
        return {"error": {"message": message, "type": code or "error", "code": code}}


class Messages:
    path = r"/v1/messages(\?beta=true)?"

    def key(self, headers):
        return headers.get("x-api-key", "")

    def read(self, path, headers, body):
        only(body, "model messages system stream max_tokens output_config")
        assert headers["anthropic-version"] and not body.get("stream")
        roles = [message["role"] for message in body["messages"]]
        assert roles == ["user", "assistant"] * (len(roles) // 2) + ["user"]
        said = texts(body["system"]) + [t for m in body["messages"] for t in texts(m["content"])]
        assert all(said)
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        assert not schema or schema["additionalProperties"] is False
        return body["model"], said, body["max_tokens"], schema

    def reply(self, model, text, ending, usage):
        used = usage or (0, 0)
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": [{"type": "text", "text": text}],
            "stop_reason": {"done": "end_turn", "cut": "max_tokens", "refused": "refusal"}[ending],
            "usage": {"input_tokens": used[0], "output_tokens": used[1]},
        }

    def error(self, status, message, code):
        kinds = {401: "authentication", 404: "not_found", 429: "rate_limit", 529: "overloaded"}
        kind = kinds.get(status, "api" if status >= 500 else "invalid_request")
        return {"type": "error", "error": {"type": code or f"{kind}_error", "message": message}}


class Gemini:
    path = r"(/v1)?/v1beta/models/[^/:]+:generateContent"

    def key(self, headers):
        return headers.get("x-goog-api-key", "")

    def read(self, path, headers, body):
        only(body, "contents systemInstruction generationConfig")
        assert {turn["role"] for turn in body["contents"]} <= {"user", "model"}
        turns, config = [body["systemInstruction"], *body["contents"]], body["generationConfig"]
        schema = config.get("responseJsonSchema")
        assert not schema or config["responseMimeType"] == "application/json"
        said = [text for turn in turns for text in texts(turn["parts"])]
        return re.search(r"models/(.+):", path)[1], said, config["maxOutputTokens"], schema

    def reply(self, model, text, ending, usage):
        candidate = {
            "content": {"role": "model", "parts": [{"text": text}]},
            "finishReason": {"done": "STOP", "cut": "MAX_TOKENS", "refused": "SAFETY"}[ending],
        }
        body = {"candidates": [candidate], "modelVersion": model, "responseId": "1"}
        if usage:
            body["usageMetadata"] = {"promptTokenCount": usage[0], "candidatesTokenCount": usage[1]}
        return body

    def error(self, status, message, code):
        names = {401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        name = names.get(status, "INTERNAL" if status >= 500 else "INVALID_ARGUMENT")
        return {"error": {"code": status, "message": message, "status": name}}


DIALECTS = [Chat(), Messages(), Gemini()]
