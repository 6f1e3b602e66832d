"""Random trees of frames, arranged by random options."""
import random
import tkinter as tk

ANCHORS = "n ne e se s sw w nw center".split()
chance = random.Random(1)


def some(**choices):
    return {name: chance.choice(values) for name, values in choices.items() if chance.random() < 0.4}


def fill(master, depth):
    manager = chance.choice(["pack", "grid", "grid", "place"])
    for _ in range(chance.randint(1, 6)):
        widget = tk.Frame(master, width=chance.randint(5, 90), height=chance.randint(5, 60), bd=chance.choice([0, 0, 2]))
        pads = some(padx=[3, (1, 8)], pady=[2, (5, 0)], ipadx=[4], ipady=[1])
        if manager == "pack":
            widget.pack(**pads, **some(side=["left", "right", "bottom"], fill=["x", "y", "both"], expand=[1], anchor=ANCHORS))
        elif manager == "grid":
            widget.grid(row=chance.randrange(4), column=chance.randrange(4), **pads,
                        **some(columnspan=[1, 2, 3], rowspan=[1, 2], sticky=["w", "ne", "ew", "nsew", "s"]))
            for configure in (master.rowconfigure, master.columnconfigure):
                if chance.random() < 0.3:
                    configure(chance.randrange(4), **some(weight=[1, 2], minsize=[30], pad=[4], uniform=["a"]))
        else:
            widget.place(x=chance.randrange(50), **some(rely=[0.5, 0.33], relwidth=[0.5], height=[15], anchor=ANCHORS))
        yield widget
        if depth and chance.random() < 0.3:
            yield from fill(widget, depth - 1)


root = tk.Tk()
for trial in range(150):
    frame = tk.Frame(root, width=200, height=200)
    frame.place(x=0, y=0, **some(width=[150, 401], height=[120, 333]))
    widgets = list(fill(frame, 1))
    root.update()
    print(trial, [widget.winfo_geometry() if widget.winfo_viewable() else None for widget in widgets])
    frame.destroy()
