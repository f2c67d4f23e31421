import io

import av
import numpy as np

BROWSERS = {"webm": "libopus", "ogg": "libopus", "mp4": "aac"}


def encoded(samples, rate=16_000, format="wav", codec="pcm_s16le"):
    buffer = io.BytesIO()
    with av.open(buffer, "w", format=format) as file:
        stream = file.add_stream(codec, rate=rate, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.float32([samples]), format="flt", layout="mono")
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()


def tone(seconds, rate=16_000, **container):
    return encoded(0.3 * np.sin(np.arange(int(seconds * rate)) / 8), rate, **container)
