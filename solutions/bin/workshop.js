// Runs the course's commands from here, as in: node bin/workshop.js hint
import "../workshop/commands/course.js";
