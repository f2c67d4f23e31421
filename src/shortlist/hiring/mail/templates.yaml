# Each kind has a subject, and a body in each tone. templates.py adds the greeting and the close.
acknowledgement:
  subject: "We have your application for {{ job }}"
  formal: |
    Thank you for applying for the position of {{ job }}{% if organisation %} at {{ organisation }}{% endif %}. Your application has arrived.

    Software helps us to compare applications with the requirements of the job, and a person makes every decision. We will write to you, whatever the outcome.
    {% if link %}
    You can follow your application, or withdraw it, here: {{ link }}
    {% endif %}
  relaxed: |
    Thanks for applying to be our {{ job }}. Your application has arrived safely.

    Software helps us to compare applications with what the job needs, and a person makes every decision. You'll hear from us either way.
    {% if link %}
    You can follow it, or withdraw it, here: {{ link }}
    {% endif %}
outreach:
  subject: "{{ job }}{% if organisation %} at {{ organisation }}{% endif %}"
  formal: |
    We are recruiting for the position of {{ job }}{% if team %}, in {{ team }}{% endif %}, and your experience appears relevant.{% if quote %} We are looking for “{{ skill }}”, and you wrote: “{{ quote }}”{% endif %}
    {% if technologies %}
    The work involves {{ technologies }}.
    {% endif %}{% if benefits %}
    We offer {{ benefits }}.
    {% endif %}
    Would you be open to a conversation? A reply to this message is enough.

    {{ source }}
  relaxed: |
    We're hiring for {{ job }}{% if team %}, in {{ team }}{% endif %}.{% if quote %} We need “{{ skill }}”, so this line of yours caught our eye: “{{ quote }}”{% endif %}
    {% if technologies %}
    You'd be working with {{ technologies }}.
    {% endif %}{% if benefits %}
    We offer {{ benefits }}.
    {% endif %}
    Would you like to talk? Just reply to this mail.

    {{ source }}
passed:
  subject: "Your application for {{ job }} has passed screening"
  formal: |
    Your application for the position of {{ job }} has passed our first screening.{% if quote %} We are looking for “{{ skill }}”, and noted this in your CV: “{{ quote }}”{% endif %}

    This is not yet a decision. We will write again about the next step.
  relaxed: |
    Good news: your application for {{ job }} has passed our first screening.{% if quote %} We need “{{ skill }}”, and noticed this in your CV: “{{ quote }}”{% endif %}

    It isn't a decision yet. We'll be in touch about the next step.
questions:
  subject: "{{ how_many }} about your application for {{ job }}"
  formal: |
    Thank you for applying for the position of {{ job }}. A CV cannot say everything, so we would like to ask you:

    {{ questions }}

    Please answer within a week, on this private page: {{ link }}

    You need no account. If you would rather answer in another way, please reply to this message.
  relaxed: |
    Thanks for applying for {{ job }}. A CV can't say everything, so we'd like to ask you:

    {{ questions }}

    Please answer within a week, on this private page: {{ link }}

    You don't need an account. If you'd rather answer in another way, just reply.
reminder:
  subject: "Reminder: {{ earlier_subject }}"
  formal: |
    We wrote to you recently about the position of {{ job }}, and would be glad to hear from you. This is our only reminder.
    {% if link %}
    Your link: {{ link }}
    {% endif %}
  relaxed: |
    We wrote to you recently about {{ job }}, and would love to hear back. This is the only reminder that we'll send.
    {% if link %}
    Here's your link again: {{ link }}
    {% endif %}
on_hold:
  subject: "An update on your application for {{ job }}"
  formal: |
    Your application for the position of {{ job }} is on hold for the present. It has not been declined, and you need do nothing.

    We will write to you when there is news.
  relaxed: |
    A quick update: your application for {{ job }} is on hold for now. That isn't a no, and you don't need to do anything.

    We'll write as soon as there's news.
rejection:
  subject: "Your application for {{ job }}"
  formal: |
    Thank you for applying for the position of {{ job }}. We have considered your application, and I am sorry to say that we will not be taking it further.

    If you would like to know more about the decision, please reply to this message. We wish you well in your search.
  relaxed: |
    Thanks for applying for {{ job }}. I'm sorry to say that we've decided not to take your application further.

    If you'd like to know more about why, just reply. Good luck with your search.
offer:
  subject: "An offer for {{ job }}"
  formal: |
    We are pleased to offer you the position of {{ job }}{% if team %}, in {{ team }}{% endif %}.
    {% if benefits %}
    We offer {{ benefits }}.
    {% endif %}
    Please reply to say whether you would like to go ahead, and we will agree the terms with you in writing.
  relaxed: |
    We'd like to offer you the job of {{ job }}{% if team %}, in {{ team }}{% endif %}.
    {% if benefits %}
    It comes with {{ benefits }}.
    {% endif %}
    Reply to tell us if you'd like to go ahead, and we'll agree the terms with you in writing.
feedback:
  subject: "Feedback on your application for {{ job }}"
  formal: &feedback |
    Software compared your application with the requirements for {{ job }}, and a person made the decision.
    {% if shown %}
    It showed:
    {{ shown }}
    {% endif %}{% if not_shown %}
    These were essential, and it did not show them in full:
    {{ not_shown }}
    {% else %}
    It showed everything that was essential, so the decision rested on how it compared with others, or on later steps.
    {% endif %}
    If we have misread something, please reply, and a person will look again.
  relaxed: *feedback
hired:
  subject: "Welcome{% if organisation %} to {{ organisation }}{% endif %}"
  formal: |
    We are delighted that you have accepted the position of {{ job }}. We will write about your first day shortly.
  relaxed: |
    We're so glad that you're joining us as {{ job }}. We'll be in touch soon about your first day.
interview:
  subject: "Choose a time for your interview for {{ job }}"
  formal: |
    We would like to meet you about the position of {{ job }}. The interview takes {{ minutes }} minutes, and these times are free at present:

    {{ times }}

    Please book one on this private page, which has more, in your own time zone: {{ link }}

    If you need any adjustment, please reply to this message.
  relaxed: |
    We'd love to talk to you about {{ job }}. It takes {{ minutes }} minutes, and these times are free right now:

    {{ times }}

    Book one on this private page, which has more, in your own time zone: {{ link }}

    If you need any adjustment, just reply.
interview_booked:
  subject: "Your interview for {{ job }}: {{ time }}"
  formal: &booked |
    Your interview for {{ job }} is on {{ time }}, and takes {{ minutes }} minutes.
    {% if place %}
    Where: {{ place }}
    {% endif %}
    To move or cancel it, {% if link %}use this page: {{ link }}{% else %}reply to this message.{% endif %}
  relaxed: *booked
interview_reminder:
  subject: "Tomorrow: your interview for {{ job }}"
  formal: *booked
  relaxed: *booked
interview_cancelled:
  subject: "Cancelled: your interview for {{ job }}"
  formal: |
    Your interview for {{ job }} on {{ time }} is cancelled. We will write to you about your application.
  relaxed: |
    Your interview for {{ job }} on {{ time }} is cancelled. We'll be in touch about your application.
summary:
  subject: "The shortlist for {{ job }}"
  formal: |
    These are the leading candidates for {{ job }}, with the evidence from their CVs. The scores are advice, and the decision is yours.

    {{ shortlist }}
    {% if link %}
    The full list: {{ link }}
    {% endif %}
  relaxed: |
    Here are the top candidates for {{ job }}, with the evidence from their CVs. The scores are only advice.

    {{ shortlist }}
    {% if link %}
    The full list: {{ link }}
    {% endif %}
answer:
  subject: "{{ earlier_subject }}"
  formal: |
    Thank you for your question. This is our standard answer to “{{ question }}”

    {{ answer }}

    If that does not settle it, please reply, and a person will answer.
  relaxed: |
    Thanks for asking. Here's our standard answer to “{{ question }}”

    {{ answer }}

    If that doesn't cover it, reply and a person will answer.
