"""The patient list's vocabulary: headers and values, in English and Chinese."""

import re

from cheilo.anatomy import Cleft, Extent
from cheilo.anatomy.procedures import Procedure
from cheilo.library.index import folded

_HEADERS = {
    "hospital_number": "hospitalnumber hospitalno hospitalnum hospitalid hospno mrn medicalrecordnumber "
    "medicalrecordno recordnumber recordno chartnumber chartno inpatientnumber inpatientno 住院号 住院號 住院编号 "
    "住院号码 住院號碼 病案号 病案號 病案号码 病案编号 病历号 病歷號 病歷號碼 病历号码 病历编号 病歷編號",
    # Taken only if no column above is there, since these may be a mere row count.
    "other_number": "patientid patientnumber patientno casenumber caseno caseid id number 门诊号 門診號 病例号 "
    "病例號 患者编号 患者id 病人编号 病人號碼 登记号 编号 編號",
    "name": "name patientname fullname patient childname 姓名 患者姓名 病人姓名 患儿姓名 患兒姓名 名字 患者",
    "given_name": "firstname givenname forename",
    "family_name": "lastname familyname surname",
    "birth_date": "birthdate dateofbirth dob born birthday birth 出生日期 生日 出生年月日 出生时间 出生年月",
    "surgery_date": "surgerydate dateofsurgery operationdate dateofoperation opdate repairdate dos 手术日期 手術日期 "
    "手术时间 手術時間",
    "cleft": "cleft clefttype diagnosis type 诊断 診斷 唇裂类型 唇裂類型 裂型 类型 類型 分型",
    "cleft_side": "side cleftside laterality 侧别 側別 患侧 患側",
    "cleft_extent": "extent cleftextent severity 程度",
    "procedure": "procedure performedprocedure procedureperformed technique operation repair surgery 术式 術式 "
    "手术方式 手術方式 手术名称 手術名稱 手术方法 手術方法 实际术式 實際術式",
    "planned_procedure": "plannedprocedure procedureplanned 拟行术式 擬行術式 计划术式 計畫術式 預定術式",
    "surgeon": "surgeon operator doctor 主刀 主刀医生 主刀醫生 主刀医师 主刀醫師 术者 術者 手术医生 手術醫師 医生 "
    "醫生 医师 醫師",
    "moulding": "moulding molding nam nasoalveolarmoulding nasoalveolarmolding 术前正畸 術前矯正 鼻牙槽塑形 鼻齒槽塑形",
    "lip_adhesion": "lipadhesion 唇粘连 唇粘连术 唇黏合 唇黏合術",
    "primary_rhinoplasty": "primaryrhinoplasty 一期鼻整形 同期鼻整形 初次鼻整形",
    "cleft_palate": "cleftpalate palate 腭裂 顎裂 伴腭裂",
    "revised": "revised revision neededarevision 二期修复 二期修復 再次手术 再次手術 需要二期修复 需要修整手術",
    "lost_to_follow_up": "losttofollowup 失访 失訪 失去追蹤",
    "notes": "notes note remarks remark comments comment 备注 備註 備注",
    "consent_show": "consentshow consenttoshow showconsent showtootherfamilies consentshowing 同意展示 展示同意 "
    "展示授权 同意示例 向其他家属展示 向其他家屬展示",
    "consent_train": "consenttrain consenttotrain trainconsent consenttraining trainingconsent trainthisclinicsmodel "
    "同意训练 同意訓練 训练同意 训练授权 用于训练本院模型 用於訓練本院模型",
    "consent_share": "consentshare consenttoshare shareconsent consentsharing sharingconsent "
    "sharelandmarkswithothercentres 同意共享 同意分享 共享同意 共享授权 与其他中心共享标志点 與其他中心分享標記點",
    # Says yes or no, but not to what.
    "consent": "consent consented informedconsent photoconsent 同意 知情同意 同意书 同意書 授权 授權",
}
_FIELDS = {header: name for name, headers in _HEADERS.items() for header in headers.split()}
_PREFIX = re.compile("^(?:是否|有[无無]|患[者儿兒]|病人|patients?|childs?)")
_SOMEONE_ELSES = re.compile("mother|father|parent|guardian|palat|[父母]|家[长長属屬]|[监監][护護]|[腭顎]")
_USUAL_ANSWERS = re.compile(r"1\W*(?:yes|是|同意)|0\W*(?:no|否|不同意)|\b(?:yes|no|or|[yn])\b|不?同意|[是否或]|必填")
_YES = re.compile("yes|y|true|t|1|given|granted|signed|agreed?|[✓✔√☑是有]|[愿願]意|已?同意|已[签簽]署?")
_NO = re.compile(
    "no|n|false|f|0|refused|declined|(refused or )?withdrawn|[✗✘×否无無不]|[不未]同意|拒[绝絕](或已撤回)?|已?撤回"
)
_REFUSAL = re.compile(
    r"^no\s*[-,;:(]|不同意|不[愿願]意|不允[许許]"
    r"|(?<!not )(?<![未有不无無])(?:refus|declin|withdr[ae]w|revok|拒[绝絕]|撤[回销銷])"
)
_BLANK = re.compile(r"#?n/?a|null|none|nan|unknown|not asked|[-—?/]*|未知|未[询詢][问問]|不[详詳]")
_PROCEDURES = {
    "west-china": "westchina|华西|華西",
    "mohler": "mohler|莫勒",
    "fisher": "fisher|费舍|費雪|亚单位|亞單位",
    "onizuka": "onizuka|鬼冢|鬼塚",
    "noordhoff": "noordhoff|罗慧夫|羅慧夫",
    "mulliken": "mulliken",
    "manchester": "manchester",
    "millard": "millard|rotationadvancement|米拉德|旋转推进|旋轉推進",
    # Last, since the others are often described with a small triangular flap or a straight line.
    "tennison-randall": "tennison|randall|三角瓣",
    "straight-line": "straightline|rosethompson|直线|直線",
}
_PALATE = re.compile(
    r"(?:[左右双雙][侧側])?[不非]?完?全性?(?:[软軟硬]?[腭顎]|[牙齿齒]槽[突嵴]?)裂"
    r"|(?:in)?complete (?:cleft )?(?:of )?(?:the )?(?:(?:soft |hard )?palate|alveol\w+)"
)
_TOTAL = re.compile("(?:grand|sub)?totals?|[合总總小共][计計]|[总總][数數]")
_EXTENTS = {
    Extent.MICROFORM: r"microform|隐裂|隱裂|微小",
    Extent.INCOMPLETE: r"(?:in|non|not)[ -]?complete|partial|[不非未]完全|不全",
    Extent.COMPLETE: r"complete|完全",
    # Not the bare word, which a diagnosis uses for the operation.
    Extent.REPAIRED: r"(?<=left )repaired|(?<=right )repaired|(?<=[侧側])唇裂[术術][后後]",
}


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", folded(text))


def _field(spelling: str) -> str | None:
    return _FIELDS.get(_bare(spelling)) or _FIELDS.get(_PREFIX.sub("", _bare(spelling)))


def field_of(header: str) -> str | None:
    """The field that a header names. A hint or a second language is ignored, unless it changes the sense."""
    header = folded(header).replace("#", " no")
    plain = re.sub(r"[(\[].*", "", header, flags=re.DOTALL)
    for spelling in (header, plain, re.sub(r"[^\x00-\x7f]", "", plain), re.sub(r"[\x00-\x7f]", "", plain)):
        if name := _field(spelling):
            return name if spelling == header or _keeps_its_sense(name, header) else None
    return None


def _keeps_its_sense(name: str, header: str) -> bool:
    if not name.startswith("consent"):
        return name == "cleft_palate" or not _SOMEONE_ELSES.search(header)
    # A yes under "Consent (surgery)" or a 1 under "Consent (1 = no)" is none of ours, so every word must be known.
    plain, hint = re.sub(r"[(\[]", "(", header).partition("(")[::2]
    pieces = [*re.findall(r"[\x00-\x7f]+|[^\x00-\x7f]+", plain), _USUAL_ANSWERS.sub("", hint)]
    return all(_field(piece) in (name, "consent") for piece in pieces if _bare(piece))


def consent_in(text: str) -> bool | None:
    """An agreement must be plain; a refusal counts also with its reason or date."""
    return False if _REFUSAL.search(folded(text)) else yes_or_no(text)


def is_blank(text: str) -> bool:
    """Whether a cell says that nothing is known."""
    return bool(_BLANK.fullmatch(folded(text)))


def is_total(cells: list[str]) -> bool:
    """Whether a row sums up the list. Its count may stand under the hospital numbers."""
    return bool(_TOTAL.fullmatch(_bare(next(filter(None, cells), ""))))


def yes_or_no(text: str) -> bool | None:
    """None for anything else."""
    word = folded(text).rstrip(".。")
    return True if _YES.fullmatch(word) else False if _NO.fullmatch(word) else None


def procedure_in(text: str, procedures: tuple[Procedure, ...], bilateral: bool) -> str | None:
    """The id of the procedure that a cell names."""
    bare = _bare(text)
    named = [procedure.id for procedure in procedures if bare in (_bare(procedure.id), _bare(procedure.name))]
    named = named or [procedure for procedure, pattern in _PROCEDURES.items() if re.search(pattern, bare)]
    if named[:1] == ["millard"] and (bilateral or re.search("bilateral|[双雙][侧側]", bare)):
        return "millard-bilateral"
    return named[0] if named else None


def cleft_in(text: str) -> Cleft | None:
    """The cleft that a diagnosis gives, if it gives both the side and the extent."""
    text = _PALATE.sub(" ", folded(text))
    sides = [
        found.lastgroup for found in re.finditer(r"(?P<right>\b(?:right|rt?)\b|右)|(?P<left>\b(?:left|lt?)\b|左)", text)
    ]
    pattern = "|".join(f"(?P<{extent}>{words})" for extent, words in _EXTENTS.items())
    extents = [Extent(str(found.lastgroup)) for found in re.finditer(pattern, text)]
    if not sides and len(extents) == 1 and re.search(r"bilateral|\bbcl|[双雙][侧側]", text):
        return Cleft(extents[0], extents[0])
    if sides and len(set(sides)) == len(sides) == len(extents):
        return Cleft(**{str(side): extent for side, extent in zip(sides, extents, strict=True)})
    return None
