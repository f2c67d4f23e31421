// The candidate's questions: saving as they type, reading aloud, and recording.

const LONGEST = 295_000; // Milliseconds, a little under the server's limit.
const OFFLINE = "Not saved yet: there is no connection. Keep this page open, and it will try again.";
const HEARD = {
  queued: "Your recording is saved. Turning it into text…",
  done: "Here is what we heard. Correct the text if it is wrong.",
  silent: "We heard no speech. Check your microphone and record again, or type your answer.",
  failed: "Your recording is saved, but could not be turned into text. Try again, or type your answer.",
};
const consent = document.getElementById("consent");
const canRecord = Boolean(consent && window.MediaRecorder && navigator.mediaDevices?.getUserMedia);
let recorder; // The one that is running.

// It throws the server's refusal, and gives undefined if the server cannot be reached.
async function call(url, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields ?? {})) body.append(name, value);
  const options = { headers: { "HX-Request": "true" }, ...(fields && { method: "POST", body }) };
  const response = await fetch(url, options).catch(() => undefined);
  if (!response || response.status >= 500) return undefined;
  if (response.ok) return response.json();
  const isOurs = response.headers.get("content-type")?.startsWith("text/plain");
  throw new Error(isOurs ? await response.text() : "That was refused. Record a shorter answer, or type it.");
}

// Only a voice on the device, so that the question goes to no other company.
const localVoice = () => window.speechSynthesis?.getVoices().find((v) => v.localService && v.lang.startsWith("en"));

function setUp(section) {
  const { url } = section.dataset;
  const [field, audio, status] = ["textarea", "audio", "[role=status]"].map((s) => section.querySelector(s));
  const button = (deed) => section.querySelector(`[data-deed=${deed}]`);
  const say = (text) => status.textContent !== text && (status.textContent = text);
  const guarded = (work) => (...given) => work(...given).catch((error) => say(error.message));
  let state = audio?.dataset.state ?? "";
  let saved = field.value;
  let timer, unsent, isRecording;
  let saving = Promise.resolve();

  function show() {
    button("hear").hidden = !localVoice();
    if (!canRecord) return;
    button("record").hidden = !consent.checked || isRecording;
    button("record").textContent = state || unsent ? "Record again" : "Speak the answer";
    button("stop").hidden = !isRecording;
    button("upload").hidden = !unsent;
    button("retry").hidden = state !== "failed";
    button("delete").hidden = !state || isRecording;
    audio.hidden = !(state || unsent) || isRecording;
  }

  // One at a time, so that an older text cannot arrive last.
  const save = () => (saving = saving.then(guarded(async () => {
    clearTimeout(timer);
    const answer = field.value;
    if (answer === saved) return;
    if (await call(url, { answer })) {
      saved = answer;
      if (state !== "queued") say("Saved.");
    } else {
      say(OFFLINE);
      timer = setTimeout(save, 3000);
    }
  })));

  const follow = guarded(async (reply) => {
    const before = field.value;
    while (!reply || reply.recording?.state === "queued") {
      state = "queued";
      say(HEARD.queued);
      show();
      await new Promise((resolve) => setTimeout(resolve, 800));
      reply = await call(url);
    }
    state = reply.recording?.state ?? "";
    if (state === "done") {
      const { transcript } = reply.recording;
      saved = reply.answer;
      if (field.value === before) field.value = reply.answer;
      else if (!field.value.includes(transcript)) field.value += `\n${transcript}`; // They typed meanwhile.
      await save();
    }
    say(HEARD[state] ?? "The recording is deleted. The text stays, for you to keep or change.");
    show();
  });

  const upload = guarded(async (recording) => {
    say("Sending your recording…");
    audio.src = URL.createObjectURL(recording);
    unsent = undefined;
    show();
    await save();
    const reply = await call(`${url}/recording`, { file: recording, consent: consent.checked });
    if (reply) return follow(reply);
    unsent = recording;
    say("Your recording has not reached us. Check the connection, and send it again.");
    show();
  });

  async function record() {
    recorder?.stop();
    window.speechSynthesis?.cancel();
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => undefined);
    if (!stream) return say("The microphone cannot be used. Allow it in your browser, or type your answer.");
    const [mine, parts] = [(recorder = new MediaRecorder(stream)), []];
    const limit = setTimeout(() => mine.stop(), LONGEST);
    mine.ondataavailable = ({ data }) => parts.push(data);
    mine.onstop = () => {
      clearTimeout(limit);
      for (const track of stream.getTracks()) track.stop();
      if (recorder === mine) recorder = undefined;
      isRecording = false;
      upload(new Blob(parts, { type: mine.mimeType }));
      button("record").focus();
    };
    mine.start();
    isRecording = true;
    say("Recording. It stops by itself after 5 minutes.");
    show();
    button("stop").focus();
  }

  const ask = guarded(async (deed) => {
    const reply = await call(url, { deed });
    field.focus();
    return reply ? follow(reply) : say("There is no connection. Try again.");
  });
  const deeds = {
    hear() {
      speechSynthesis.cancel();
      const words = new SpeechSynthesisUtterance(section.querySelector("[data-words]").textContent);
      speechSynthesis.speak(Object.assign(words, { voice: localVoice() }));
    },
    record,
    stop: () => recorder?.stop(),
    upload: () => upload(unsent),
    retry: () => ask("retry"),
    delete: () => ask("delete"),
  };
  section.addEventListener("click", ({ target }) => deeds[target.dataset.deed]?.());
  field.addEventListener("input", () => (clearTimeout(timer), (timer = setTimeout(save, 1200))));
  field.addEventListener("change", save);
  document.addEventListener("visibilitychange", save);
  consent?.addEventListener("change", show);
  window.speechSynthesis?.addEventListener("voiceschanged", show);
  field.form.addEventListener("submit", (event) => {
    const isWaiting = isRecording || unsent || status.textContent.startsWith("Sending");
    if (!isWaiting) return;
    event.preventDefault();
    say("This recording has not reached us yet. Finish it, and then send your answers.");
    section.scrollIntoView();
  });
  if (canRecord && state) audio.src = `${url}/recording`;
  if (canRecord && state === "queued") follow();
  else if (canRecord && state) say(HEARD[state]);
  show();
}

if (canRecord) document.querySelector("[data-voice]").hidden = false;
document.querySelectorAll(".question").forEach(setUp);
