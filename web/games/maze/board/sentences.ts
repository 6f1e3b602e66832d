/** What is said in each mode. */
export const SENTENCES = {
  stars: {
    goal: "page.maze.goal_stars",
    hit: "page.maze.hit_stars",
    said: "page.maze.said_stars",
    end: "page.end.stars",
    coach: "page.coach.stars",
    advice: {
      start: "page.coach.stars_start",
      hit: "page.coach.stars_hit",
      done: "page.coach.stars_done",
    },
  },
  exit: {
    goal: "page.maze.goal_exit",
    hit: "page.maze.hit_exit",
    said: "page.maze.said_exit",
    end: "page.end.exit",
    coach: "page.coach.exit",
    advice: {
      start: "page.coach.exit_start",
      hit: "page.coach.exit_hit",
      done: "page.coach.exit_done",
    },
  },
} as const;
