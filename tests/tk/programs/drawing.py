import turtle

turtle.speed(0)
turtle.delay(0)
turtle.color("red", "gold")
turtle.begin_fill()
for _ in range(5):
    turtle.forward(100)
    turtle.right(144)
turtle.end_fill()
turtle.circle(30, 90)
turtle.dot(8, "blue")
turtle.write("Rémy", move=True, font=("Arial", 12, "normal"))
turtle.stamp()
turtle.undo()
print(turtle.position(), turtle.window_width(), turtle.window_height(), turtle.screensize())
canvas = turtle.getcanvas()
print(canvas.canvasx(0), canvas.canvasy(0))
for item in canvas.find_all():
    print(canvas.type(item), [round(value, 3) for value in canvas.coords(item)], canvas.type(item) == "image" or canvas.itemcget(item, "fill"))
try:
    turtle.color("rouge")
except turtle.TurtleGraphicsError as error:
    print(error)
