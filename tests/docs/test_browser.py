"""The built site in real Chromium."""

import re
from pathlib import Path

import pytest

from coach.course import COURSES, lessons
from coach.page.diagrams import diagrams_of
from coach.source.definitions import texts
from coach.source.starters import fresh_file, starter_of
from coach.window.frame.look import TINTED

PHONE = {"width": 360, "height": 740}
BESIDE_AN_EDITOR = {"width": 683, "height": 740}
PROJECTOR = {"width": 1366, "height": 768}
OLD_PROJECTOR = {"width": 1024, "height": 768}
FOLDERS = ["", "reference/", "teachers/"]
FOLDERS += [f"{game}/" for game in COURSES] + ["teachers/tetris/0[28]"]
DIAGRAMS = {name: each for game in COURSES for name, each in diagrams_of(game).items()}
LESSONS = [lesson for game in COURSES for lesson in lessons(game)]


def watch(tab, home):
    """Return a list that gathers errors, and refuse any request beyond `home`."""
    trouble = []

    def refuse(route):
        trouble.append(f"outside: {route.request.url}")
        route.abort()

    def failed(request):
        if request.failure != "net::ERR_ABORTED":  # by our leaving for the next page
            trouble.append(f"{request.failure}: {request.url}")

    tab.route(re.compile(f"^(?!blob:|{re.escape(home)})"), refuse)
    tab.on("requestfailed", failed)
    tab.on("response", lambda reply: reply.status < 400 or trouble.append(reply.url))
    tab.on("console", lambda line: line.type != "error" or trouble.append(line.text))
    tab.on("pageerror", lambda error: trouble.append(str(error)))
    return trouble


def pages(site, pattern):
    paths = [path.relative_to(site).as_posix() for path in sorted(site.glob(pattern))]
    assert paths
    return [path for path in paths if not path.endswith(("404.html", "-slides.html"))]


def sheets(tab):
    return len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True)))


# Opens the folds, and returns whatever code is cut off or under a copy button.
HIDDEN_CODE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    all("details:not(.file)").forEach((fold) => fold.open = true);
    const cut = all("html, pre > code, .md-typeset__scrollwrap:has(code)")
        .filter((box) => box.scrollWidth > box.clientWidth + 1);
    const covered = all(".md-code__button").filter((button) => {
        const b = button.getBoundingClientRect(), range = document.createRange();
        const code = button.closest("pre").querySelector("code");
        const texts = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
        for (let count = 0; count < 80 && texts.nextNode(); count++) {
            range.selectNodeContents(texts.currentNode);
            if (texts.currentNode.data.trim() && [...range.getClientRects()].some(
                (r) => r.right > b.left + 9 && r.top < b.bottom - 3)) return true;
        }
    }).map((button) => button.closest("pre"));
    return [...cut, ...covered].map((box) => box.textContent.trim().slice(0, 60));
}"""
# Presses Page Down to the end of a deck, and returns what is wrong on the way.
SLIDE_FAULTS = """() => {
    const faults = new Set(), seen = new Set();
    const shown = (part) => part.checkVisibility({ visibilityProperty: true });
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (let isLast = false; !isLast; ) {
        const [slide] = all(".slide").filter(shown);
        const fault = (what) => faults.add(`slide ${location.hash}: ${what}`);
        if (!seen.has(slide) && all(".answer").some(shown)) fault("answer on show");
        seen.add(slide);
        all(".answer, .frame").filter(shown).forEach((part) => seen.add(part));
        if (slide.scrollHeight > slide.clientHeight) fault("too tall");
        const texts = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            const { data, parentElement: part } = texts.currentNode;
            if (!data.trim() || !shown(part)) continue;
            const scale = part.getScreenCTM ? part.getScreenCTM().a : 1;
            const size = parseFloat(getComputedStyle(part).fontSize) * scale;
            if (size < 19.99) fault(`${data} is ${size} px`);
            const box = part.getBoundingClientRect();
            if (box.left < 0 || box.right > innerWidth) fault(`${data} is cut off`);
        }
        isLast = document.getElementById("next").ariaDisabled === "true";
        const press = new KeyboardEvent("keydown", { key: "PageDown", bubbles: true });
        document.body.dispatchEvent(press);
    }
    const missed = all(".slide, .answer, .frame").filter((part) => !seen.has(part));
    return [...faults, ...missed.map((part) => `never shown: ${part.textContent}`)];
}"""
IN_SIGHT = """() => {
    let stop = document.activeElement;
    if (stop.type === "radio") stop = stop.nextElementSibling;  // its label is ringed
    const box = stop.getBoundingClientRect();
    const shown = stop.checkVisibility({ visibilityProperty: true });
    return shown && box.right > 0 && box.left < innerWidth && box.width > 0;
}"""


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_page_opens_from_disk_and_no_code_is_hidden(site, tab, folder):
    trouble = watch(tab, site.as_uri())
    for page in pages(site, f"{folder}*.html"):
        tab.goto((site / page).as_uri())
        for size in (BESIDE_AN_EDITOR, PHONE):
            tab.set_viewport_size(size)
            trouble += [(page, size, code) for code in tab.evaluate(HIDDEN_CODE)]
    assert trouble == []


def test_wrapped_code_is_copied_whole(site, tab):
    lesson = lessons("tetris")[4]
    tab.set_viewport_size(PHONE)
    tab.goto((site / f"{lesson.page}.html").as_uri())
    tab.locator(".task .md-code__button").first.click()
    tab.evaluate("document.body.append(document.createElement('textarea'))")
    tab.locator("textarea").press("Control+V")
    starter = texts(starter_of(lesson))[lesson.tasks[0].name]
    assert tab.locator("textarea").input_value().rstrip() == starter


@pytest.mark.parametrize("size", [BESIDE_AN_EDITOR, PROJECTOR])
def test_search_works_from_disk(students_kit, tab, size):
    site = students_kit / "site"
    trouble = watch(tab, site.as_uri())
    tab.set_viewport_size(size)
    tab.goto((site / "tetris/05-rotation.html").as_uri())
    if size == PROJECTOR:
        tab.keyboard.press("/")
    else:
        tab.locator(".md-header__button[for=__search]").press("Enter")
    tab.keyboard.type("recursion")
    tab.locator(".md-search-result a[href*='minesweeper/04-recursion']").first.click()
    tab.wait_for_url("**/04-recursion.html*")
    assert trouble == []


def test_search_forgives_other_forms_and_slips_and_knows_errors_by_name(
    students_kit, tab
):
    tab.goto((students_kit / "site" / "index.html").as_uri())
    tab.keyboard.press("/")
    for typed, page, words in [
        ("rotate", "tetris/05-rotation", "Rotation"),
        ("neighbor", "glossary", "touches another"),
        ("recurison", "minesweeper/04-recursion", "Recursion"),
        ("SyntaxError", "errors", "breaks Python's rules"),
        ("KeyError: (3, 4)", "errors", "no such key"),
        ("NameError: name 'scor' is not defined", "errors", "not know that name"),
        ("IndentationError", "errors", "too far left or right"),
        ("how do I clear lines", "tetris/06-line-clearing", "clearing"),
        ("flood_fill", "minesweeper/0", "flood_fill"),
        ("lsit", "glossary", "items in order"),
        ("color", "basics/", "colour"),
        ("parentheses", "glossary", "Round brackets"),
        ("<=", "glossary", "At most"),
    ]:
        tab.keyboard.press("Control+A")
        tab.keyboard.type(typed)
        best = tab.locator(".md-search-result__item:nth-child(-n + 3)")
        link = best.locator(f"a[href*='{page}']:visible", has_text=words)
        link.first.wait_for()


def test_a_prediction_takes_an_answer_before_it_opens_and_keeps_nothing(site, tab):
    tab.goto((site / "snake/02-moving.html").as_uri())
    stored = "JSON.stringify([localStorage, sessionStorage, document.cookie])"
    before = tab.evaluate(stored)
    question = tab.locator(".position").first
    question.get_by_role("button", name="Show the answer").click()
    assert "Put down your answer" in question.inner_text()
    assert not question.locator("details").is_visible()
    tab.keyboard.type("[(1,3), (1,2), (1,1), (0,1)]\n")
    assert "That is it" in question.inner_text()
    assert question.locator(".value").is_visible()

    in_words = tab.get_by_label("Your answer").first
    in_words.fill("<b>the head</b>")
    in_words.press("Enter")
    assert tab.locator(".said").last.inner_text() == "You said: <b>the head</b>"
    assert tab.locator(".said + details[open]").count() == 2
    assert tab.evaluate(stored) == before and "?" not in tab.url


@pytest.mark.parametrize("keys, is_right", [(["ArrowUp"], True), ([], False)])
def test_a_prediction_of_cells_is_made_on_its_board(site, tab, keys, is_right):
    tab.goto((site / "snake/02-moving.html").as_uri())
    question = tab.locator(".position").nth(1)
    question.get_by_role("checkbox", name="(1, 2)").dblclick()  # on, and off again
    for key in [*keys, "Space", "Tab", "Enter"]:
        tab.keyboard.press(key)
    assert question.locator("details .board").is_visible()
    assert ("That is it" in question.inner_text()) == is_right


def test_a_glossary_word_explains_itself_by_touch_and_by_keyboard(site, browser):
    with browser.new_context(viewport=PHONE, has_touch=True) as phone:
        tab = phone.new_page()
        tab.goto((site / "snake/01-board.html").as_uri())
        word = tab.get_by_role("button", name="tuple", exact=True).first
        meaning = tab.locator(".meaning")
        word.tap()
        assert "cannot be changed" in meaning.inner_text()
        box = meaning.bounding_box()
        assert 0 <= box["x"] <= PHONE["width"] - box["width"]
        assert abs(box["y"] - word.bounding_box()["y"]) < box["height"] + 10
        shown = []
        for key in ("Escape", "Enter", "Tab"):
            word.press(key)
            shown.append(meaning.count())
        assert shown == [0, 1, 0]


def test_a_picture_in_code_does_not_wrap_on_a_phone(site, tab):
    tab.set_viewport_size(PHONE)
    tab.goto((site / "tetris/02-shapes.html").as_uri())
    rows = tab.locator(".code-line:visible", has_text=" | ")
    heights = {round(row.bounding_box()["height"]) for row in rows.all()}
    assert rows.count() == 8 and len(heights) == 1


def test_a_games_keys_stay_on_the_page_and_the_logo_goes_home(site, tab):
    tab.goto((site / "snake/06-screens.html").as_uri())
    tab.evaluate("() => { navigation.onnavigate = () => window.left = true }")
    for key in "pnPsf,.":
        tab.keyboard.press(key)
    assert tab.evaluate("!window.left && document.activeElement === document.body")
    tab.locator(".md-header .md-logo").click()
    tab.wait_for_url((site / "index.html").as_uri())


@pytest.mark.parametrize("size", [BESIDE_AN_EDITOR, PROJECTOR])
def test_tab_stops_only_at_what_can_be_seen(site, tab, size):
    tab.set_viewport_size(size)
    tab.goto((site / "tetris/05-rotation.html").as_uri())
    for _ in range(12 if size == BESIDE_AN_EDITOR else 40):
        tab.keyboard.press("Tab")
        assert tab.evaluate(IN_SIGHT), tab.evaluate("document.activeElement.outerHTML")
        if tab.evaluate("document.activeElement.closest('article') !== null"):
            return
    pytest.fail("Tab did not reach the lesson")


def test_the_menu_of_a_narrow_window_opens_by_keyboard(site, tab):
    tab.set_viewport_size(BESIDE_AN_EDITOR)
    tab.goto((site / "tetris/05-rotation.html").as_uri())
    tab.get_by_role("button", name="Menu").press("Enter")
    tab.locator(".md-nav").get_by_role("link", name="4. Collision").press("Enter")
    tab.wait_for_url("**/04-collision.html")


@pytest.mark.parametrize("game", COURSES)
def test_every_slide_fits_and_can_be_read_at_every_step(site, tab, game):
    tab.set_viewport_size(OLD_PROJECTOR)
    trouble = watch(tab, site.as_uri())
    for lesson in lessons(game):
        tab.goto((site / f"teachers/{lesson.page}-slides.html").as_uri())
        trouble += [f"{lesson.page}: {fault}" for fault in tab.evaluate(SLIDE_FAULTS)]
    assert trouble == []


@pytest.mark.parametrize(
    "forward, back",
    [
        ("PageDown", "PageUp"),
        ("ArrowRight", "ArrowLeft"),
        ("ArrowDown", "ArrowUp"),
        ("Space", "Backspace"),
    ],
)
def test_a_clicker_shows_an_answer_and_takes_it_back(site, tab, forward, back):
    tab.goto((site / "teachers/snake/02-moving-slides.html").as_uri() + "#2")
    states = []
    for key in (forward, forward, back, back, back):
        tab.keyboard.press(key)
        slide = tab.locator(".deck output").inner_text().split()[0]
        states.append((slide, tab.locator(".answer:visible").count()))
    assert states == [("2", 1), ("3", 0), ("2", 1), ("2", 0), ("1", 0)]


def test_a_click_and_next_step_through_a_diagram_which_never_plays_on(site, tab):
    tab.clock.install()
    tab.goto((site / "teachers/snake/02-moving-slides.html").as_uri())
    for _ in range(tab.locator(".slide").count()):
        if not tab.locator(".diagram:visible").count():
            tab.keyboard.press("Shift+PageDown")
    captions = tab.locator(".caption").all_text_contents()
    showing = tab.locator(".caption:visible")
    assert showing.all_text_contents() == [captions[0]]
    tab.mouse.click(500, 400)
    assert showing.all_text_contents() == [captions[1]]
    tab.get_by_role("button", name="Next").click()
    tab.keyboard.press("Space")
    tab.clock.run_for(60_000)
    assert showing.all_text_contents() == [captions[3]]


def test_a_model_shows_its_working_before_its_result(site, tab):
    tab.goto((site / "teachers/sketch/03-returning-slides.html").as_uri() + "#3")
    shown = []
    for _ in range(4):
        tab.keyboard.press("PageDown")
        shown.append([tab.locator(f"{s}:visible").count() for s in ("li", ".output")])
    assert shown == [[1, 0], [2, 0], [3, 0], [3, 1]]


def test_code_grows_into_spare_room_and_a_moved_board_keeps_its_start(site, tab):
    tab.set_viewport_size(OLD_PROJECTOR)
    deck = (site / "teachers/tetris/06-line-clearing-slides.html").as_uri()
    tab.goto(deck + "#2")
    assert tab.locator(".code-line:visible").first.bounding_box()["height"] > 40
    tab.keyboard.press("Shift+PageDown")
    assert tab.locator(".board:visible").count() == 1
    tab.keyboard.press("PageDown")
    assert tab.locator(".board:visible").count() == 2


def test_served_pages_load_and_search_finds_a_lesson(served, tab):
    trouble = watch(tab, served)
    tab.goto(f"{served}/tetris/05-rotation.html")
    tab.get_by_placeholder("Search").press_sequentially("recursion")
    found = tab.locator(".md-search-result a[href*='minesweeper/04-recursion']")
    found.first.click()
    tab.wait_for_url("**/04-recursion.html*")
    tab.get_by_role("button", name="Forward").first.click()
    assert tab.locator(".diagram output").first.inner_text().startswith("2 of")
    tab.wait_for_load_state("networkidle")
    assert trouble == []


def test_a_starter_downloads_from_disk_with_its_lesson_comment(site, tab):
    lesson = lessons("tetris")[4]
    tab.goto((site / f"{lesson.page}.html").as_uri())
    with tab.expect_download() as download:
        tab.get_by_text("download the starter").click()
    assert download.value.suggested_filename == "tetris.py"
    text = Path(download.value.path()).read_text(encoding="utf-8")
    assert text == fresh_file(lesson)


def test_notes_fold_their_answers_on_screen_and_show_them_on_paper(site, tab):
    tab.goto((site / "teachers/tetris/07-score.html").as_uri())
    boards = tab.locator(".position .board:visible")
    values = tab.locator(".position .value:visible")
    written = tab.locator(".answer > p:not(.admonition-title):visible")
    assert (boards.count(), values.count(), written.count()) == (1, 0, 0)
    tab.locator(".position summary").click()
    assert (boards.count(), values.count()) == (2, 1)
    tab.reload()
    tab.emulate_media(media="print")
    assert (boards.count(), values.count()) == (2, 1)
    assert written.count() > 0 and tab.locator("details:visible").count() == 0


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_steps_by_mouse_and_keys_and_prints_as_stills(site, tab, name):
    title = DIAGRAMS[name].title
    files = [site / f"{lesson.page}.html" for lesson in LESSONS]
    file = next(f for f in files if f'aria-label="{title}.' in f.read_text("utf-8"))
    tab.goto(file.as_uri())
    diagram = tab.get_by_role("group", name=title).first
    captions = diagram.locator(".caption").all_text_contents()
    showing = diagram.locator(".caption:visible")
    assert showing.all_text_contents() == captions[:1]
    diagram.get_by_role("button", name="Forward").click()
    assert showing.all_text_contents() == [captions[1]]
    for key, step in [("ArrowRight", 2), ("End", -1), ("ArrowRight", -1), ("Home", 0)]:
        tab.keyboard.press(key)
        assert showing.all_text_contents() == [captions[step]]
    tab.emulate_media(media="print")
    assert showing.all_text_contents() == captions


def test_play_runs_to_the_end_and_back_stops_it(site, tab):
    tab.clock.install()
    tab.goto((site / "index.html").as_uri())
    tab.clock.pause_at("2100-01-01")
    count, output = tab.locator(".frame").count(), tab.locator(".diagram output")
    tab.get_by_role("button", name="Play").click()
    tab.clock.run_for(120_000)
    assert output.inner_text() == f"{count} of {count}"
    tab.get_by_role("button", name="Play").click()
    tab.clock.run_for(4_500)
    tab.get_by_role("button", name="Back").click()
    tab.clock.run_for(120_000)
    assert output.inner_text() == f"2 of {count}"


@pytest.mark.parametrize("game", COURSES)
def test_notes_and_worksheets_print_on_one_sheet(site, tab, game):
    too_long = []
    for page in [*pages(site, f"teachers/{game}/[0-9]*.html"), "teachers/rubric.html"]:
        tab.goto((site / page).as_uri())
        if sheets(tab) != 1:
            too_long.append(page)
    assert too_long == []


def test_a_printed_lesson_gives_no_answer_away(site, tab):
    tab.goto((site / "tetris/04-collision.html").as_uri())
    tab.locator(".task > .answer > summary").first.click()
    assert tab.locator(".task pre:visible").count() == tab.locator(".task").count() + 1
    tab.emulate_media(media="print")
    assert tab.locator(".task pre:visible").count() == tab.locator(".task").count()


def test_the_tinted_scheme_has_wider_lines_and_lasts_to_the_next_page(served, tab):
    style = "getComputedStyle(document.querySelector('.md-typeset p'))"
    tab.goto(f"{served}/snake/01-board.html")
    usual = tab.evaluate(f"parseFloat({style}.lineHeight)")
    tab.get_by_title("Switch to dark").click()
    tab.get_by_title("Switch to tinted").click()
    tab.goto(f"{served}/snake/02-moving.html")
    assert tab.evaluate(f"parseFloat({style}.lineHeight)") > 1.2 * usual
    ground = tab.evaluate("getComputedStyle(document.body).backgroundColor")
    assert ground == f"rgb{tuple(bytes.fromhex(TINTED.panel[1:]))}"


def test_the_dark_scheme_prints_black_on_white(site, tab):
    tab.emulate_media(color_scheme="dark")
    tab.goto((site / "teachers" / "rubric.html").as_uri())
    ink = "getComputedStyle(document.querySelector('.md-typeset p')).color"
    assert tab.evaluate(ink) != "rgb(0, 0, 0)"
    tab.emulate_media(media="print")
    assert tab.evaluate(ink) == "rgb(0, 0, 0)"
    # The margins of the sheet take their colour from the scheme.
    assert (
        tab.evaluate("getComputedStyle(document.documentElement).colorScheme")
        == "light"
    )


def test_the_home_page_prints_on_one_sheet(site, tab):
    tab.goto((site / "index.html").as_uri())
    assert sheets(tab) == 1
