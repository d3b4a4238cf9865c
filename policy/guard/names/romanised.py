"""Chinese and Korean names in Latin letters. Their syllables are too short for the lists, but follow a few rules."""

from policy.guard.detector import EDGE, END, START, Detector
from policy.guard.names.lexicon import lexicon

# None of these is an everyday word of English, but for Park, whose given name has a hyphen.
_CHINESE = (
    "Cai|Cao|Chen|Cheng|Deng|Dong|Feng|Gao|Guo|Hu|Huang|Jiang|Li|Liang|Lin|Liu|Lu|Luo|Peng|Shen|Wang|Wei|Wu|Xi|Xiao"
    "|Xie|Xu|Yang|Yao|Yu|Yuan|Zeng|Zhang|Zhao|Zheng|Zhou|Zhu"
)
_PINYIN = "(?:[zcs]h|[b-df-hj-np-tw-z])(?:[iu]?(?:ang|an|ai|ao|a)|i?ong|[ei]ng|[eiu]n|ei|ou|ie|iu|u[eio]|[eiu])"
_KOREAN = "Bae|Cho|Choi|Han|Hong|Hwang|Jang|Jeon|Jeong|Jung|Kang|Kim|Kwon|Lee|Lim|Park|Ryu|Seo|Shin|Yoo|Yoon"
_SYLLABLE = "(?:ch|sh|[bdghjkmnrst])?[yw]?(?:ae|eo|eu|ee|oo|ou|ui|[aeiou])(?:ng|[hklmn])?"


def _is_no_place(name: str) -> bool:
    return name.lower().replace(" ", "_") not in lexicon().places


def _full_name(surnames: str, given: str) -> Detector:
    pattern = rf"{START}(?:{surnames}) (?=[A-Z][a-z])(?i:{given}){END}"
    return Detector("name", pattern, f"{EDGE}(?:{surnames}) [A-Z]", _is_no_place)


DETECTORS = (
    _full_name(_CHINESE, f"{_PINYIN}(?:-?{_PINYIN})?"),
    _full_name(_KOREAN, f"{_SYLLABLE}-{_SYLLABLE}"),
)
