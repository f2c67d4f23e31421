"""Tavily and GitHub."""

from tests.doubles.hosted import reply


class Tavily:
    hosts = ("api.tavily.com",)

    def __init__(self, *answers):
        """Each search gets the next list of results, and then none."""
        self.answers, self.queries = list(answers), []

    def answer(self, call):
        if call.headers.get("authorization") != "Bearer key":
            return reply({"detail": {"error": "Unauthorized"}}, 401)
        asked = call.json
        assert (call.method, call.path, asked["exclude_domains"]) == (
            "POST",
            "/search",
            ["linkedin.com"],
        )
        assert asked["max_results"] <= 20
        self.queries.append(asked["query"])
        return reply({"results": self.answers.pop(0) if self.answers else []})


def page(name, host="pages.example.com", text="Ran the payroll in Sage and Excel."):
    own = name.lower().replace(" ", ".")
    content = (
        f"{own}@example.com\n\nExperience\nPayroll Clerk, Larch Foods\n2020 - Present\n- {text}"
    )
    return {"title": f"{name} - Payroll Clerk", "url": f"https://{host}/{own}", "content": content}


class GitHub:
    hosts = ("api.github.com",)

    def answer(self, call):
        assert call.headers["x-github-api-version"] == "2022-11-28"
        if call.path == "/users/pat":
            return reply({"login": "pat", "type": "User", "name": None, "public_repos": 2})
        if call.path != "/users/pat/repos":
            return reply({"message": "Not Found"}, 404)
        if call.query["page"] == "1":
            link = '<https://api.github.com/user/1/repos?page=2>; rel="next"'
            return reply([{"name": "copied", "fork": True}], link=link)
        return reply([{"name": "ledger", "language": "Python", "description": None}])
