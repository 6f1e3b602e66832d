import tkinter as tk

from probe import click, press

root = tk.Tk()
root.report_callback_exception = lambda kind, error, _: print("error", kind.__name__)


def note(name, *fields, answer=None):
    def handle(event):
        print(name, event.widget, event.type.name, [getattr(event, field) for field in fields])
        return answer

    return handle


choice, level = tk.IntVar(), tk.StringVar(value="a")
button = tk.Button(root, text="Go", command=lambda: print("go"))
broken = tk.Button(root, text="Oops", command=lambda: 1 / 0)
disabled = tk.Button(root, text="No", state="disabled", command=lambda: print("never"))
check = tk.Checkbutton(root, variable=choice, command=lambda: print("check", choice.get()))
radio = tk.Radiobutton(root, variable=level, value="b")
entry, text, rows = tk.Entry(root), tk.Text(root, width=9, height=2), tk.Listbox(root, height=3)
canvas = tk.Canvas(root, width=100, height=60)
for widget in root.winfo_children():
    widget.pack()
root.update()
root.focus_force()
button.bind("<Button-1>", note("press", "x", "y", "num"))
button.bind("<Button-1>", note("added"), add="+")
button.bind("<Button>", note("any button", "num"))
button.bind("<Leave>", note("leave"))
root.bind("<ButtonRelease-1>", note("release", "state"))
root.bind("<Key>", note("key", "keysym", "char"))
root.bind("<Left>", note("left"))
level.trace_add("write", lambda *_: print("level", level.get()))
entry.bind("<Key>", lambda _: print("before", entry.get()))
entry.bind("<KeyRelease-b>", lambda _: print("after", entry.get()))
entry.bind("x", note("refused", answer="break"))
entry.bind("<FocusOut>", note("out"))
rows.insert("end", "a", "b", "c")
rows.bind("<<ListboxSelect>>", lambda _: print("rows", rows.curselection()))
canvas.create_rectangle(10, 10, 40, 40, fill="red", tags="cell")
canvas.create_oval(30, 10, 90, 50)
canvas.tag_bind("cell", "<Button-1>", note("cell", "x"))
canvas.tag_bind("cell", "<Leave>", note("off the cell"))
canvas.bind("<Button-1>", lambda _: print("canvas", canvas.find_withtag("current")))

click(button, 7, 9)
click(button, button=3)
for widget in (broken, disabled, check, radio):
    click(widget)
press(root, "Left", "a", "space")
click(entry)
press(entry, "a", "x", "c", "BackSpace", "b", "Return")
click(text)
press(text, "a", "Return", "1")
print(entry.get(), repr(text.get("1.0", "end")), root.focus_get())
click(rows, y=25)
for x in (35, 60, 90):
    click(canvas, x, 30)
root.bind("<<Mine>>", note("mine"))
button.event_generate("<<Mine>>")
canvas.bind("<Configure>", note("resized", "width", "height"))
canvas.config(width=120)
root.update()
button.bind("<Destroy>", note("gone"))
button.destroy()
