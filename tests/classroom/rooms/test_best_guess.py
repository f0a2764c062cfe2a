"""The names that we find in a register, as schools' systems and teachers write it."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.classroom.rooms.best_guess import best_guess, name_in
from webapp.classroom.rooms.class_list import is_plain
from webapp.classroom.rooms.name_order import sorting_key
from webapp.classroom.rooms.pasted_table import rows_of

CASES = Path(__file__).parents[2] / "cases" / "lists"
ANSWERS = json.loads((CASES / "answers.json").read_text(encoding="utf-8"))

TWO = ["Ann Lee", "Bo Diaz"]
THREE = [*TWO, "Cy Roy"]
INVERTED = ["Lee, Ann", "Diaz, Bo", "Roy, Cy"]
FRENCH = ["MOREL Inès", "DA SILVA Hugo", "PETIT Maël"]
CHINESE = ["林志豪", "張雅婷", "李安"]


def guessed(text):
    table = rows_of(text)
    ticks = best_guess(table)
    return [name_in(table[row - 1], ticks.columns) for row in ticks.rows], is_plain(
        text, table, ticks
    )


@pytest.mark.parametrize("case", ANSWERS)
def test_accepting_our_guess_gives_the_pupils(school, case):
    teacher = school.visitor()
    teacher.get("rooms/new")
    page = teacher.press("#new-room", pupils=(CASES / case).read_text(encoding="utf-8"))
    if case not in ("note-on-first-line.txt", "pupil-called-name.txt"):
        teacher.press("#accept-list", on=page)
    assert teacher.press("#roster").texts("#seats a") == ANSWERS[case]


@pytest.mark.parametrize(
    "names",
    [
        INVERTED,
        FRENCH,
        CHINESE,
        ["Lee, Ann"],
        ["Van Dyke, Mary Jo"],
        ["Lee, Ann, Jr."],
        ["Lee, Ann, Jr.", "Diaz, Bo, III", "Roy, Cy"],
        ["Ann", "No", "Cy", "Page"],
        ["Anna List", "Grace House", "Ann Lee", "Tom Last"],
        ["Ann F", "Bo M"],
        ["Mr Lee", "Ms Diaz"],
        ["Da Silva, Ana Maria", "García López, Juan José"],
        ["ann@example.org", "bo@example.org"],
        ["Sam 1", "Ann", "Bo", "Cy", "Di", "Sam 2"],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["Pupil D", "Pupil E", "Pupil F"],
        ["Nick", "Christian", "Sam 2", "April", "Junior"],
        ["S1001", "S1002"],
        ["De La", "O'Neil, Zoë", 'Robert "Bo" Diaz'],
        ["<b>Bo</b>", "=1+A1"],
        ["A", "B", "F", "G", "H", "M"],
    ],
    ids=lambda names: names[0],
)
def test_a_plain_column_is_taken_as_it_is(names):
    assert guessed("\r\n\r\n".join(f" {name.replace(' ', '  ')} " for name in names)) == (
        names,
        True,
    )


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("1. Ann Lee\n2) Bo Diaz\n3.", TWO),
        ("- Ann Lee\n• Bo Diaz", TWO),
        ("Mrs Gray's set\n1 Ann Lee\n2 Bo Diaz", TWO),
        ("7B Maths\n\nName\nAnn Lee\nBo Diaz", TWO),
        ("7B Maths\nAnn Lee\nBo Diaz\n2 pupils", TWO),
        ("Class list:\nAnn Lee\nBo Diaz\nTotal 2", TWO),
        ("Year 7\nAnn Lee\nBo Diaz\nCy Roy\nPage 1 of 1", THREE),
        ("Ann Lee, Bo Diaz, Cy Roy", THREE),
        ("Ann Lee; Bo Diaz", TWO),
        ("Ann Lee, Bo Diaz", TWO),
        ("Ann Lee,Bo Diaz", TWO),
        ("Ann Lee, Bo Diaz, Cy Roy,\nDi Fox, Ed Orr", [*THREE, "Di Fox", "Ed Orr"]),
        ("Ann Lee, Jo Gray, Oak Hall\nBo Diaz, Jo Gray, Ash Hall", TWO),
        ("Ann Lee\nann@example.org\nBo Diaz\nbo@example.org", TWO),
        ("Mrs Gray\nAnn Lee\nBo Diaz", TWO),
        ("Mrs Gray\nAnn Lee\tF\nBo Diaz\tM", TWO),
        ("Dr. Gray\nAnn\tLee\nBo\tDiaz\nCy\tRoy", THREE),
        ("Ann Lee <a@example.org>, Bo Diaz <b@example.org>,\nCy Roy <c@example.org>", THREE),
        ("Ann Lee, 7B\nBo Diaz, 7B", TWO),
        ("Name, Sex, Form\nAnn Lee, F, 7B\nBo Diaz, M, 7B", TWO),
        ('"Ann","Lee"\r\n"Bo","Diaz"', TWO),
        ("Ann\tLee", ["Ann Lee"]),
        ("Ann\tLee\tGirl\nBo\tDiaz\tBoy", TWO),
        ("Ann Lee\tOak\nBo Diaz\tAsh\nCy Roy\tOak", THREE),
        ("Oak\tAnn\tLee\nOak\tBo\tDiaz\nOak\tCy\tRoy", THREE),
        ("Mrs Gray\tAnn Lee\nMrs Gray\tBo Diaz\nMrs Gray\tCy Roy", THREE),
        ("Ann Lee\t\nBo Diaz\tF\nCy Roy\tM", THREE),
        ("Ann\tLee\nTom\tName\nBo\tDiaz", ["Ann Lee", "Tom Name", "Bo Diaz"]),
        ("Preferred name\tLegal surname\nAnn\tLee\nBo\tDiaz", TWO),
        ("Name\tSurname\nAnn\tLee\nBo\tDiaz", TWO),
        ("Name\tPreferred name\nAnn Lee\tAnnie\nBo Diaz\tBo", TWO),
        ("Student ID|First|Middle name|Last\nS1001|Ann|Jo|Lee\nS1002|Bo||Diaz", TWO),
        ("last_name,first_name,user_name\nLee,Ann,alee\nDiaz,Bo,bdiaz", ["Lee Ann", "Diaz Bo"]),
        ("Parent name\tStudent's name\nJo Lee\tAnn Lee\nAl Diaz\tBo Diaz", TWO),
        ("Name\tSex\nAnn Lee\tF\nName\tSex\nBo Diaz\tM\nTotal\t2", TWO),
        ("Teacher name:,Mrs Gray,\nNo.,Name,DOB\n1,Ann Lee,3 Feb 2013\n2,Bo Diaz,\n,Boys: 1,", TWO),
        (
            'Student,ID,SIS Login ID,Section,"Quiz\n1 (77)"\n    Points Possible,,,,10\n'
            '"Lee, Ann",11,al,Maths,9\n"Diaz, Bo",12,bd,Maths,\n"Roy, Cy",13,cr,Maths,7\n'
            '"Student, Test",14,x,Maths,',
            INVERTED,
        ),
        ("Vorname;Nachname;Geboren\nAnn;Lee;03.02.2013\nBo;Diaz;14.06.2013", TWO),
        ("No.;Prénom;Nom\n1;Ann;Lee\n2;Bo;Diaz", TWO),
        (
            "Collège Jean Moulin;;;\nListe des élèves de 6e B;;;\nNom;Prénom;Sexe;Moyenne\n"
            "MOREL;Inès;F;12,5\nDA SILVA;Hugo;G;9,5\nPETIT;Maël;G;14\nMoyenne de la classe;;;12",
            FRENCH,
        ),
        ("MOREL\tInès\t6B\nDA SILVA\tHugo\t6B\nPETIT\tMaël\t6B\n3 élèves", FRENCH),
        ("MOREL Inès 03/02/2013 F\nDA SILVA Hugo 14/06/2013 M\nPETIT Maël 25/09/2013 M", FRENCH),
        (
            "113學年度 七年一班 學生名冊\n班級,座號,學號,學生姓名,性別,家長姓名\n"
            "七年一班,1,1130001,林志豪,男,林大同\n七年一班,2,1130002,張雅婷,女,張文\n"
            "七年一班,3,1130003,李安,男,李明\n合計,,,3人,,",
            CHINESE,
        ),
        ("七年一班\t林志豪\t男\n七年一班\t張雅婷\t女\n七年一班\t李安\t男", CHINESE),
        ("姓\t名\n林\t志豪\n張\t雅婷\n李\t安", CHINESE),
        ("林\t志豪\n張\t雅婷\n李\t安", CHINESE),
        ("座號 姓名 性別\n1 林志豪 男\n2 張雅婷 女\n3 李安 男", CHINESE),
        ("七年一班名單\n01林志豪\n02張雅婷\n03李安\n共3人", CHINESE),
        ("Oakfield School\nAnn Lee\nBo Diaz\nOverall average", TWO),
        ("alee\tAnn\tLee\nbdiaz\tBo\tDiaz", TWO),
        ("Ann Lee - 7B\nBo Diaz    7B    Ash", TWO),
        ("Ann\tYes\nBo\tNo\nCy\tYes\nDi\tYes", ["Ann", "Bo", "Cy", "Di"]),
        ("Student class\tStudent name\nOak Tree\tAnn Lee\nAsh Tree\tBo Diaz", TWO),
        ("七年一班\n1號 林志豪\n2號 張雅婷\n3號 李安", CHINESE),
        ("七年一班\n林志豪\n張雅婷\n李安", CHINESE),
        ("林志豪 張雅婷 李安", CHINESE),
        ("Name,Sex\nLee, Ann,F\nDiaz, Bo,M\nRoy, Cy,M", INVERTED),
        ("Oak School\n" * 6 + "No;Name\n1;Ann Lee\n2;Bo Diaz", TWO),
        ("林志豪、張雅婷、李安", CHINESE),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_anything_else_is_shown_with_the_pupils_ticked(pasted, names):
    assert guessed(pasted) == (names, False)


@given(st.lists(st.sampled_from([*'\t\n\r,;" <>@1.()名\0', "Name", "Ann", "F"])).map("".join))
def test_whatever_is_pasted_we_tick_only_rows_that_have_a_name(text):
    assert all(guessed(text)[0])


@pytest.mark.parametrize(
    "names",
    [
        ["da Silva", "Dupont", "Élodie", "Emma", "Lee, Zoe", "Leech, Al", "Œuvray", "Olga", "Zoé"],
        ["Pupil 2", "Pupil 10"],
        ["丁一", "王小明", "李安", "林志豪", "張雅婷", "蔡文"],
    ],
)
def test_names_sort_as_their_language_does(names):
    backwards = names[::-1]
    assert sorted(backwards, key=sorting_key) == names
