from program import U_MAZE, ProgramTest

SIZE = "Taille de la grille souhaitée entre 2 et 15 : "
POSITION = "Position du joueur initiale si souhaité sinon laisser vide : "
ACTION = "Action souhaitée : "
HIT = "C'est un MUR CHEHHHHH !!!!!!!!!!\n"
OUTSIDE = "Position hors du terrain, génération aléatoire...\n"
NOT_TWO = "Y a 2 nombres pour une coordonnées en 2D idiots, génération aléatoire...\n"


def frame(*lines):
    return "\n".join(["=" * 37, *lines, "=" * 37, ACTION])


class Classic(ProgramTest):
    def play(self, *options, typed):
        return self.output("maze", "play", "--classic", "--lang", "en", *options, typed=typed)

    def test_stars_to_the_letter(self):
        self.assertEqual(
            self.play(self.write("u", U_MAZE), typed="0,0\n\nD b\ndhzzz\n"),
            POSITION
            + frame("['O', '*']", "['*', '*']", "Nombres d'étoiles obtenues : 0", "Nombres de murs touchés : 0")
            + ACTION + HIT
            + frame("[' ', '*']", "['O', '*']", "Nombres d'étoiles obtenues : 1", "Nombres de murs touchés : 1")
            + "Bien joué, tu as touché 1 murs et attrapé 3 étoiles. GG ou pas\n")

    def test_exit_to_the_letter(self):
        self.assertEqual(
            self.play(self.write("u", U_MAZE), "--mode", "exit", "--start", "0,0", "--exit", "1,0", typed="sgs\ndzs\n"),
            frame("['O', 'S']", "['*', '*']", "Nombres de murs touchés : 0") + HIT
            + frame("['*', 'S']", "['O', '*']", "Nombres de murs touchés : 1")
            + "Bien joué, tu as recommencé 1 fois avant de gagner. GG ou pas\n")

    def test_the_size_is_asked_until_it_fits(self):
        self.assertTrue(self.play(typed="1\n2.5\n16\n\n 15 \n\nexit\n").startswith(SIZE * 5 + POSITION + "="))

    def test_a_level_does_not_answer_the_questions(self):
        self.assertTrue(self.play("--level", "hard", typed="2\n1,1\n").startswith(SIZE + POSITION + "=" * 37 + "\n['*', '*']"))

    def test_every_size_has_maps(self):
        for size in range(2, 16):
            shown = self.play("--size", size, typed=f"[{size - 1} , 0]\nexit\n")
            self.assertIn(str(["*"] * (size - 1) + ["O"]), shown)

    def test_a_wrong_position_is_drawn_again(self):
        for typed, message in (("3,0", OUTSIDE), ("7", OUTSIDE), ("0,9,0", OUTSIDE), ("9" * 30 + ",0", OUTSIDE),
                               ("2", NOT_TWO), ("0,0,9", NOT_TWO), ("1 2", OUTSIDE), ("ici,", "")):
            self.assertTrue(self.play("--size", 3, typed=typed + "\n").startswith(POSITION + message + "="), typed)

    def test_an_unknown_character_gets_a_notice_and_the_rest_is_played(self):
        shown = self.play(self.write("u", U_MAZE), "--start", "0,0", typed="ws\nEXIT\nd\n")
        self.assertEqual(shown.count("pas un déplacement"), 1)
        self.assertTrue(shown.endswith("obtenues : 1\nNombres de murs touchés : 0\n" + "=" * 37 + "\n" + ACTION))
