"""The files of a Google Drive folder."""

from collections.abc import Iterator

from pydantic import BaseModel

from shortlist.connectors.errors import ServiceError, SignInError, UnavailableError
from shortlist.connectors.google.access import Google
from shortlist.connectors.http import hosted
from shortlist.errors import UnreadableError

API = "https://www.googleapis.com/drive/v3/files"
_OWN = "application/vnd.google-apps."
_FIELDS = "nextPageToken,incompleteSearch,files(id,name,mimeType,md5Checksum,modifiedTime)"


class File(BaseModel):
    id: str
    name: str
    mimeType: str
    md5Checksum: str = ""
    modifiedTime: str = ""

    @property
    def file_name(self) -> str:
        return self.name + ".pdf" * self.mimeType.startswith(_OWN)

    @property
    def stamp(self) -> str:
        return f"{self.id} {self.md5Checksum or self.modifiedTime}"


class _Page(BaseModel):
    files: list[File] = []
    nextPageToken: str | None = None
    incompleteSearch: bool = False


class Drive(Google):
    def files_in(self, folder: str) -> Iterator[File]:
        """Uploads and Google Docs. It does not look into subfolders."""
        query = {"q": f"'{folder}' in parents and trashed=false", "fields": _FIELDS}
        query |= {
            "pageSize": "1000",
            "supportsAllDrives": "true",
            "includeItemsFromAllDrives": "true",
        }
        while True:
            reply = self.send("GET", hosted(API), params=query, accept=[404])
            if reply.status == 404:
                raise ServiceError(
                    "Drive has no such folder, or has not shared it with this account."
                )
            page = reply.parse(_Page)
            if page.incompleteSearch:
                raise UnavailableError("Drive listed only a part of the folder.")
            for file in page.files:
                if file.mimeType == f"{_OWN}document" or not file.mimeType.startswith(_OWN):
                    yield file
            if not page.nextPageToken:
                return
            query["pageToken"] = page.nextPageToken

    def download(self, file: File) -> bytes:
        path, query = f"{API}/{file.id}", {"alt": "media", "supportsAllDrives": "true"}
        if file.mimeType.startswith(_OWN):
            path, query = f"{path}/export", {"mimeType": "application/pdf"}
        try:
            reply = self.send("GET", hosted(path), params=query, accept=[500])
        except (SignInError, UnavailableError):
            raise
        except ServiceError as error:  # This one file is at fault.
            raise UnreadableError(str(error)) from error
        if reply.status == 500:  # Some documents never export, and must hold up no other.
            raise UnreadableError("Drive could not give this file. It will be asked for again.")
        return reply.content
