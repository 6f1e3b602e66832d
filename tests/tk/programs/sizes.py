import tkinter as tk
from tkinter import ttk

root = tk.Tk()
image = tk.PhotoImage(width=30, height=20)
TEXTS = [{}, {"text": "Vérifier"}, {"text": "Deux\nlignes de texte"}, {"text": "0", "width": 3}, {"image": image},
         {"image": image, "text": "Jouer", "compound": "left"}]
CLASSIC = [*TEXTS, {"text": "1", "font": ("Arial", 20, "bold"), "width": 2, "height": 2},
           {"text": "Gagné !", "font": "Times 14", "padx": 7, "pady": 3, "bd": 4}, {"text": "ab", "font": "Courier"},
           {"text": "Une phrase assez longue pour être coupée", "wraplength": 100}]
FIELDS = [{}, {"width": 2, "font": ("", 18)}]
for kinds, cases in (
    ((tk.Label, tk.Button, tk.Checkbutton, tk.Radiobutton), CLASSIC),
    ((ttk.Label, ttk.Button, ttk.Checkbutton, ttk.Radiobutton, ttk.Menubutton), TEXTS[1:4]),
    ((tk.Entry, tk.Spinbox, tk.Text, tk.Listbox, ttk.Entry, ttk.Combobox), FIELDS),
    ((tk.Message,), [{"text": "Une phrase assez longue pour être coupée"}, {"text": "Deux mots", "width": 50}]),
    ((tk.Scale,), [{}, {"orient": "horizontal", "label": "a", "length": 200}, {"showvalue": 0}, {"to": 5, "label": "a"},
                   {"orient": "horizontal", "tickinterval": 20}, {"tickinterval": 20}]),
    ((tk.Canvas, tk.Frame, ttk.Frame), [{}, {"width": 50, "height": 40, "borderwidth": 3}]),
    ((ttk.Scale, ttk.Scrollbar, ttk.Progressbar, ttk.Separator), [{}]),
):
    for kind in kinds:
        for options in cases:
            widget = kind(root, **options)
            root.update()
            print(kind, ascii(options.get("text")), list(options), widget.winfo_reqwidth(), widget.winfo_reqheight())
for frame in (tk.LabelFrame(root, text="Un long titre"), tk.LabelFrame(root, padx=4), ttk.LabelFrame(root, text="Titre"),
              ttk.Frame(root, padding="1 2 3 4"), tk.Frame(root, bd=2, padx=3, highlightthickness=1)):
    inner = tk.Frame(frame, width=60, height=20)
    inner.pack()
    frame.pack()
    root.update()
    print(frame, frame.winfo_width(), frame.winfo_height(), inner.winfo_geometry())
print(tk.OptionMenu(root, tk.StringVar(value="facile"), "facile").winfo_reqwidth())
