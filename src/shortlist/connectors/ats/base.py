"""What each system must do. None has idempotency keys, so each write has a read that finds it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from shortlist.connectors.errors import ServiceError, SignInError, UnavailableError
from shortlist.connectors.http import Client, Reply

CLOSE = "close:"  # With a reason's id, it stands for a stage that rejects or archives.
HIRED = "hired"  # It stands for whatever makes a hire there.
OVERLAP = 300  # Seconds by which a pass goes back, in case the two clocks differ.
Cursor = dict[str, Any]  # Empty for a full pass.
Record = dict[str, Any]


class Named(NamedTuple):
    id: str
    title: str


class Person(NamedTuple):
    id: str | None  # None until they are created there.
    name: str
    email: str | None
    phone: str | None = None
    url: str | None = None


class Applicant(NamedTuple):
    id: str
    person_id: str
    job_id: str | None
    stage: str  # Its id, or "rejected" or "hired".
    is_lead: bool = False  # They were found, and have not applied.


class File(NamedTuple):
    name: str
    content: bytes


class Page(NamedTuple):
    applicants: list[Applicant]
    following: Cursor  # After the last page, it begins the next pass.
    is_last: bool


class Ats(Client, ABC):
    @abstractmethod
    def jobs(self) -> list[Named]:
        """The open ones."""

    @abstractmethod
    def posting(self, job_id: str) -> str:
        """As HTML."""

    @abstractmethod
    def stages(self, job_id: str) -> list[Named]: ...

    @abstractmethod
    def page(self, cursor: Cursor) -> Page: ...

    def changes(self, cursor: Cursor) -> Iterator[tuple[list[Applicant], Cursor]]:
        """Each page, with the cursor that goes on from it. A refused cursor starts a full pass."""
        may_restart, is_last = bool(cursor), False
        while not is_last:
            try:
                found, cursor, is_last = self.page(cursor)
            except (SignInError, UnavailableError):
                raise
            except ServiceError:
                if not may_restart:
                    raise
                cursor, may_restart = {}, False
            else:
                yield found, cursor

    @abstractmethod
    def applicant(self, id: str) -> Applicant: ...

    @abstractmethod
    def person(self, applicant: Applicant) -> Person: ...

    @abstractmethod
    def with_email(self, email: str) -> list[Person]: ...

    def with_name(self, name: str) -> list[Person]:
        """Not every system can search by it."""
        return []

    @abstractmethod
    def application_of(self, person: Person, job_id: str) -> Applicant | None: ...

    @abstractmethod
    def apply(self, person: Person, job_id: str, cv: File) -> Applicant:
        """It creates the person too, if they have no id."""

    @abstractmethod
    def cv(self, applicant: Applicant) -> File | None: ...

    @abstractmethod
    def ensure_cv(self, applicant: Applicant, cv: File) -> None:
        """It never replaces one."""

    @abstractmethod
    def notes(self, applicant: Applicant) -> list[str]: ...

    @abstractmethod
    def add_note(self, applicant: Applicant, text: str) -> None: ...

    @abstractmethod
    def move(self, applicant: Applicant, stage: str) -> None: ...

    def fault(self, reply: Reply) -> ServiceError | None:
        if reply.status == 403:
            return SignInError(f"{self.service} does not allow this key to use {reply.url.path}.")
        if reply.status in (400, 404, 409, 422):  # Its own words name the field.
            said = " ".join(reply.content[:300].decode(errors="replace").split())
            return ServiceError(f"{self.service} refused it: {said}")
        return super().fault(reply)

    def download(self, name: str, url: str) -> File:
        """From a signed address, which must not be sent the key."""
        storage = Client(f"{self.service}'s file storage")
        try:
            return File(name, storage.send("GET", url).content)
        except SignInError as error:
            raise ServiceError(f"{self.service} did not hand over the CV.") from error
