"""Mail as it arrives."""

from email.message import EmailMessage
from email.utils import make_msgid

PAT = "Pat Example <pat.example@example.com>"


def letter(subject="Hello", text="Hello.", *, sender=PAT, files=None, to=None, **headers):
    """`to` is the mail that it answers."""
    message = EmailMessage()
    usual = {"From": sender, "To": "jobs@example.com", "Subject": subject}
    usual |= {"Message_ID": make_msgid(domain="example.com")}
    for name, value in (
        usual | ({"In_Reply_To": to["Message-ID"]} if to else {}) | headers
    ).items():
        message[name.replace("_", "-")] = value
    message.set_content(text)
    for name, content in (files or {}).items():
        content = content.encode() if isinstance(content, str) else content
        message.add_attachment(content, "application", "octet-stream", filename=name)
    return message


def status_report(action, id):
    return (
        "From: MAILER-DAEMON@example.com\nSubject: Report\nContent-Type: multipart/report; "
        "report-type=delivery-status; boundary=b\n\n--b\n\nA report.\n--b\n"
        "Content-Type: message/delivery-status\n\nReporting-MTA: dns; example.com\n\n"
        f"Final-Recipient: rfc822; pat.example@example.com\nAction: {action}\nStatus: 5.1.1\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\nMessage-ID: {id}\n--b--\n"
    ).encode()


def plain_report(subject, id):
    return f"From: MAILER-DAEMON@example.com\nSubject: {subject}\n\nMessage-ID: {id}\n".encode()
