"""Tells a text's language from its script and its commonest words."""

import re
import unicodedata
from collections import Counter

_COMMON_WORDS = {
    "en": "the and of to in for with on at by from as is are was that our you we will have an",
    "de": "und der die das von mit für im bei den des zur zum ich ist eine auf sowie wir sie bis",
    "fr": "et de la le les des du en pour dans avec une sur au aux est je nous vous par à",
    "es": "y de la el en los las del con para por una que al como sus años experiencia",
    "pt": "e de da do em dos das com para na no uma não os ao pela pelo anos experiência",
    "it": "e di la il in del della dei delle con per presso nel nella che una gli alla degli",
    "nl": "en de van het een voor met bij op ik aan te naar zijn wij je als ervaring",
    "ro": "și si şi de la în cu pentru din pe al ale care sau unui prin experiență",
    "pl": "i w z na do oraz dla się od przez jest nie ze przy doświadczenie",
    "cs": "a v na se pro ve ze jsem při nebo od do je praxe zkušenosti",
    "sv": "och att av för med på som till jag är ett inom har en i",
    "da": "og af til med på som jeg er et har en i for ved hos",
    "no": "og av til med på som jeg er et har en i for ved hos å",
    "fi": "ja on sekä olen että kanssa myös tai oli työkokemus koulutus",
    "hu": "és az egy hogy nem vagy valamint során tapasztalat tanulmányok",
    "tr": "ve bir ile için olarak bu olan üzerinde deneyim eğitim",
    "id": "dan yang di dengan untuk dari pada dalam sebagai saya pengalaman",
    "vi": "và của các cho với trong được tại có là kinh nghiệm",
}
_WORDS = {language: set(words.split()) for language, words in _COMMON_WORDS.items()}
_SCRIPTS = {
    "CYRILLIC": "ru", "GREEK": "el", "ARABIC": "ar", "HEBREW": "he", "DEVANAGARI": "hi",
    "BENGALI": "bn", "TAMIL": "ta", "THAI": "th", "HANGUL": "ko", "CJK": "zh", "HIRAGANA": "ja",
    "KATAKANA": "ja",
}  # fmt: skip
_SAMPLE = 3000


def detect_language(text: str) -> str:
    """English unless the text shows otherwise, since a list of keywords has no common words."""
    sample = text[:_SAMPLE]
    prose = " ".join(word for word in sample.split() if "@" not in word and "://" not in word)
    words = Counter(re.findall(r"[^\W\d_]+", prose))
    letters = sum(len(word) * count for word, count in words.items())
    foreign = "".join(re.findall(r"[^\x00-\u036f\u1e00-\u2bff\W\d]", sample))
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in foreign)
    # One Chinese character says about as much as three letters.
    if len(foreign) + 2 * scripts["CJK"] > 0.4 * letters:
        if scripts["HIRAGANA"] + scripts["KATAKANA"] > 0.1 * len(foreign):
            return "ja"
        language = _SCRIPTS.get(scripts.most_common(1)[0][0], "und")
        return "uk" if language == "ru" and re.search("[їєі]", foreign) else language
    # Only lower case counts: "La Paz", "DE" and "Van Dyke" say nothing of the language.
    hits = {
        language: [words[w] for w in common if w in words] for language, common in _WORDS.items()
    }
    best = max(hits, key=lambda language: sum(hits[language]))
    if len(hits[best]) >= 4 and sum(hits[best]) > max(1.3 * sum(hits["en"]), 0.025 * words.total()):
        return best
    accented = sum(count for word, count in words.items() if word.islower() and not word.isascii())
    return "und" if accented > max(5, 0.1 * words.total(), 2 * sum(hits["en"])) else "en"
