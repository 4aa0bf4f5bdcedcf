"""The two zips, and the build that goes into them."""

import html
import json
import re
import shutil
import subprocess
import sys

import students
from coach.course import COURSES, lessons
from coach.page.markdown import parse, text_of
from coach.page.place import DOCS

LESSONS = [lesson for game in COURSES for lesson in lessons(game)]


def python(*words, **options):
    command = [sys.executable, "-B", *words]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_each_zip_is_one_folder_with_the_kit_and_every_lesson(site, students_kit):
    for kit in (site.parent, students_kit):
        assert [path.name for path in kit.parent.iterdir()] == ["gridcade"]
        assert not list(kit.rglob("__pycache__"))
        assert not (kit / "site" / "tools").exists()
        for lesson in LESSONS:
            page = (kit / "site" / f"{lesson.page}.html").read_text("utf-8")
            assert '<a href="../errors.html">Common errors</a>' in page
        played = python(kit / "games" / "tetris.py", "--moves", "drop")
        assert "status: playing" in played.stdout


def test_the_students_zip_has_nothing_of_the_teachers_or_the_developers(
    site, students_kit
):
    files = [path for path in students_kit.rglob("*") if path.is_file()]
    names = [path.relative_to(students_kit).as_posix() for path in files]
    assert not [name for name in names if re.search("teach|worksheet|/report/", name)]
    tests = {name.split("/")[1] for name in names if name.startswith("tests/")}
    assert tests == {"lessons", "conftest.py", "display.py"}
    theirs = "\n".join(path.read_text("utf-8", "replace") for path in files)
    index = (site / "search" / "search_index.js").read_text("utf-8")
    for private in ("Behind and ahead", "A student may believe</"):
        assert private.rstrip("</") in index
        assert private not in theirs
    assert not re.search(r'(href="|"location": ?")[./]*teachers/', theirs)


def test_pages_and_sections_for_teachers_are_only_in_the_classroom_zip(
    site, students_kit
):
    for entry in students.NOT_FOR_STUDENTS:
        name, _, anchor = entry.partition("#")
        if anchor:
            page = name.removeprefix("docs/").replace(".md", ".html")
            assert f'id="{anchor}"' in (site / page).read_text("utf-8")
            theirs = (students_kit / "site" / page).read_text("utf-8")
            assert not re.search(f'["#]{anchor}"', theirs)
        else:
            assert (site.parent / name).exists() and not (students_kit / name).exists()
    # The course window reads the pages as they are typed.
    typed = [path.read_text("utf-8") for path in students_kit.rglob("docs/**/*.md")]
    for words in ("For the teacher", "I teach a class", "Tell your students", "README"):
        assert words not in "".join(typed)
    assert "Raise my hand" in "".join(typed)


def test_a_section_that_students_lack_takes_its_links_and_table_rows_with_it():
    pages = {
        "docs/a.md": "# A\n## Keys\nF5\n## For the teacher\nMarks\n",
        "docs/b.md": "# B\n## Marking\nMarks\n## For students\nJoin\n",
        "docs/c.md": "[Keys](a.md#keys), [more](a.md#for-the-teacher)\n"
        "| [Mark](b.md#marking) |\n| [Join](b.md#for-students) |\n",
        students.README: "",
    }
    theirs = students.edition({name: text.encode() for name, text in pages.items()})
    assert b"Marks" not in theirs["docs/a.md"] + theirs["docs/b.md"]
    assert theirs["docs/c.md"].decode().splitlines() == [
        "[Keys](a.md#keys), more",
        "| [Join](b.md#for-students) |",
    ]


def test_search_leaves_out_what_every_lesson_says(site):
    index = (site / "search" / "search_index.js").read_text("utf-8")
    page = (site / "snake" / "02-moving.html").read_text("utf-8")
    for words in ("· lesson 2", "Missed it?"):
        assert words in page and json.dumps(words).strip('"') not in index


def test_no_link_in_either_site_leads_nowhere(site, students_kit):
    for top in (site, students_kit / "site"):
        for page in set(top.rglob("*.html")) - {top / "404.html"}:
            links = re.findall(r'(?:href|src)="([^"#:]+)["#]', page.read_text("utf-8"))
            missing = [to for to in set(links) if not (page.parent / to).is_file()]
            assert missing == [], page


def test_each_readme_names_only_files_that_its_zip_has(site, students_kit):
    for kit in (site.parent, students_kit):
        readme = (kit / "README.md").read_text("utf-8")
        named = re.findall(r"(?:\]\(|python )([\w/.-]+\.\w+)", readme)
        assert "lessons/learn.py" in named
        assert [name for name in named if not (kit / name).is_file()] == []


def test_a_student_can_use_pytest_from_their_zip(students_kit):
    lesson = lessons("snake")[3]
    checks = f"tests/lessons/snake/{lesson.checks_file.name}"
    options = ["-p", "no:cacheprovider", "--file", lesson.stage_file]
    done = python("-m", "pytest", checks, *options, cwd=students_kit)
    assert done.returncode == 0, done.stdout + done.stderr


def test_search_results_do_not_quote_answers(site):
    index = (site / "search" / "search_index.js").read_text("utf-8")
    page = html.unescape((site / "snake" / "01-board.html").read_text("utf-8"))
    plan = lessons("snake")[0].tasks[0].plan
    words = max(re.findall(r"[a-zA-Z ]+", text_of(parse(plan)[0].words)), key=len)
    assert words.strip() in re.sub("<.*?>", "", page)
    assert words.strip() not in re.sub("<.*?>", "", index)


def test_the_curriculum_map_has_every_lesson():
    table = (DOCS / "teachers" / "curriculum.md").read_text("utf-8")
    for lesson in LESSONS:
        assert f"{lesson.number}. {lesson.title}]({lesson.page}.md)" in table


def test_a_bad_page_stops_the_build(site, tmp_path):
    skip = shutil.ignore_patterns("site", "teachers")
    kit = shutil.copytree(site.parent, tmp_path / "kit", ignore=skip)
    (kit / "docs" / "errors.md").write_text("{{ nonsense }}")
    built = python(kit / "docs" / "tools" / "classroom.py")
    assert built.returncode != 0 and not list(kit.glob("dist/*.zip"))
    assert "errors.md: ValueError: the macros are" in built.stderr
