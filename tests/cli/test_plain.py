from tests.grids import PUZZLE


def dialogue(command, answers, *arguments):
    status, output, _ = command("play", "--plain", *arguments, stdin="\n".join(answers.split()) + "\n")
    assert status == 0
    return output.splitlines()


def replies(lines):
    return [line for line in lines if line.endswith(("!", "won"))]


def test_the_warm_up(command):
    lines = dialogue(command, "1 0 6 2  2 1 2 7  2 8 2 5  2 8 2 7")
    assert lines[:3] == ["1. New game", "2. Continue", "3. Quit"]
    assert replies(lines) == [
        "Congratulations!!",
        "Box already filled !!",
        "Failed!!",
        "Congratulations!!",
        "Congratulations!! You have won",
    ]
    assert lines[lines.index("Congratulations!!") + 1] == "5 3 8 6 9 1 2 4 7"


def test_a_new_game_resets_the_grid(command):
    assert replies(dialogue(command, "2 0 6 2  1 0 6 2  3")) == ["Congratulations!!", "Congratulations!!", "Goodbye!"]


def test_bad_input_is_asked_for_again_and_the_end_of_input_quits(command):
    lines = dialogue(command, "x 4 2 9 -1 0 ² 6 0 10 2  2 8")
    assert sum(line.startswith("Please enter") for line in lines) == 7
    assert replies(lines) == ["Congratulations!!", "Goodbye!"]


def test_a_file(command, folder):
    (folder / "p.dat").write_text(str(PUZZLE))
    assert "5 3 4 0 7 0 0 0 0" in dialogue(command, "2 0 2 4", "p.dat")
