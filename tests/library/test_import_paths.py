import datetime
from pathlib import Path, PurePosixPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.library import Stage, View
from cheilo.library.importing.dates import readings
from cheilo.library.importing.paths import read_path
from cheilo.library.importing.tree import read_tree

PRE, INTRA, POST = Stage
MARCH_5 = datetime.date(2019, 3, 5)


def reading(path):
    root, *folders, name = PurePosixPath(path).parts
    return read_path(root, folders, PurePosixPath(name).stem, {})


def together(*paths, listed=None):
    root, listed = Path("all"), listed or {}
    found = read_tree(root, [root / path for path in paths], listed, listed)
    return [found[root / path] for path in paths]


@pytest.mark.parametrize(
    ("path", "number", "name", "stage"),
    [
        ("all/2019/张三 0012345/术前/IMG_1.JPG", "0012345", "张三", PRE),
        ("all/0012345/post-op/IMG_20190305_123456.JPG", "0012345", "", POST),
        ("all/2019年/张三0012345/術中/1.jpg", "0012345", "张三", INTRA),
        ("all/201903/００１２３４５－李四（左侧完全性唇裂）/手术后/1.jpg", "0012345", "李四", POST),
        ("archive 55501/batch 001/Mary O'Neil_ZY0012345/Pre Op/100CANON/1.jpg", "ZY0012345", "Mary O'Neil", PRE),
        ("all/Before/Wang Li 4711/1.jpg", "4711", "Wang Li", PRE),
        ("all/P001/preop/20190305/1.jpg", "P001", "", PRE),
        ("all/Preeti Postle 19-00123/follow-up/1.jpg", "19-00123", "Preeti Postle", POST),
        ("all/张三 20190305/术后/1.jpg", "20190305", "张三", POST),
        ("all/0012345/post-op/2019-03-05/1.jpg", "0012345", "", POST),
        ("all/0012345/before and after/1.jpg", "0012345", "", None),
        ("all/0012345/张三/术前/1.jpg", "0012345", "张三", PRE),
        ("all/001 周一天/术后/1.jpg", "001", "周一天", POST),
        ("all/2019_0001/pre/1.jpg", "2019_0001", "", PRE),
        ("all/Tom Lee 123 456 2019/pre/1.jpg", "123 456 2019", "Tom Lee", PRE),
        ("all/123.456/pre/1.jpg", "123.456", "", PRE),
        ("all/0042 2019/pre/1.jpg", "0042", "", PRE),
        ("all/2019_0012345/pre/1.jpg", "0012345", "", PRE),
        ("all/2019_0305/0042/pre/100_0305/1.jpg", "0042", "", PRE),
        ("all/P01/pre/1.jpg", "P01", "", PRE),
        ("all/张三/Day 1/pre/1.jpg", "", "", PRE),
        ("all/0012345_pre.jpg", "0012345", "", PRE),
        ("张三 0012345/术前/1.jpg", "0012345", "张三", PRE),
        ("all/2019/张三/术前/IMG_1234.JPG", "", "", PRE),
        ("all/20190305/术前/1.jpg", "", "", PRE),
        ("archive 55501/张三/术前/1.jpg", "", "", PRE),
        ("all/batch 001/张三/术前/1.jpg", "", "", PRE),
        ("all/12 张三/术前/1.jpg", "12", "张三", PRE),
        ("all/7/post/1.jpg", "7", "", POST),
        ("all/Mary/post/2/1.jpg", "", "", POST),
        ("all/2019/03/05/pre/1.jpg", "", "", PRE),
        ("all/张三 0012345 13812345678/术前/1.jpg", "0012345", "张三", PRE),
        ("all/张三 3岁 12床 0012345/shuqian/1.jpg", "0012345", "张三", PRE),
        ("all/KE-NBO-001 Amani/POD7/1.jpg", "KE-NBO-001", "Amani", POST),
        ("all/ZhangSan0012345PreOp.jpg", "0012345", "ZhangSan", PRE),
        ("all/0012345/pre-NAM/1.jpg", "0012345", "", None),
        ("all/0012345/腭裂术后/1.jpg", "0012345", "", None),
        ("all/0012345/唇腭裂术后/1.jpg", "0012345", "", POST),
    ],
)
def test_paths(path, number, name, stage):
    found = reading(path)
    assert (found.number, found.name, found.stage) == (number, name, stage)


@pytest.mark.parametrize(
    ("folder", "months", "date"),
    [
        ("术后6个月", 6, None),
        ("术后一年半", 18, None),
        ("术后半年", 6, None),
        ("术后十二个月", 12, None),
        ("post-op 1y 3m", 15, None),
        ("post-op/2 weeks", 0.46, None),
        ("术后 2019年3月5日", None, MARCH_5),
        ("post-op/20190305", None, MARCH_5),
        ("post-op 05.03.2019", None, None),
    ],
)
def test_follow_up_times(folder, months, date):
    found = reading(f"all/2018-01-01 mission/0012345/{folder}/1.jpg")
    assert (found.number, found.stage, found.months, found.date) == ("0012345", POST, months, date)


def test_views():
    names = ("正面", "左侧面", "IMG basal", "IMG_1")
    assert [reading(f"a/0012345/术前/{name}.jpg").view for name in names] == [
        View.FRONTAL,
        View.PROFILE,
        View.BELOW,
        None,
    ]


@given(st.text())
def test_no_text_breaks_a_reader(text):
    assert len(readings(text)) == 2
    assert isinstance(read_path(text, [text], text, {}).number, str)


@pytest.mark.parametrize(
    "name",
    [
        "20190305_101112",
        "1551234567890",
        "微信图片_20190305101112",
        "100_1234",
        "P1010023",
        "IMG_12345_pre",
        "DSC01234",
    ],
)
def test_a_camera_s_number_is_nobody_s(name):
    found = reading(f"all/0012345/pre/{name}.jpg")
    assert (found.number, found.fault) == ("0012345", "")
    assert not reading(f"all/pre/{name}.jpg").number


@pytest.mark.parametrize("path", ["all/0012345/pre/post.jpg", "all/0012345/pre/0099999_pre.jpg"])
def test_a_path_that_contradicts_itself_is_not_trusted(path):
    assert "says both" in reading(path).fault


def test_missions_that_each_count_from_one_are_not_joined():
    assert all("several folders" in found.fault for found in together("Kenya/1/pre/a.jpg", "Peru/1/post/a.jpg"))
    assert not any(found.fault for found in together("Kenya/1/pre/a.jpg", "Kenya/1/post/a.jpg"))


def test_post_is_a_surname_unless_the_child_goes_without_it():
    emily = together("Emily Post 0012345/pre/1.jpg", "Emily Post 0012345/2.jpg")
    assert [(found.name, found.stage) for found in emily] == [("Emily Post", PRE), ("Emily Post", None)]
    tom = together("Tom Lee 0012345 Pre/1.jpg", "Tom Lee Post 0012345/2.jpg")
    assert [(found.name, found.stage) for found in tom] == [("Tom Lee", PRE), ("Tom Lee", POST)]
    assert together("Tom Lee Post 0012345/2.jpg", listed={"0012345": "Tom Lee"})[0].stage is POST
