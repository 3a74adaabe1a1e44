import "./06-meme-pipeline/task-1.ts";
import "./06-meme-pipeline/task-2.ts";
import "./06-meme-pipeline/task-3.ts";
import "./06-meme-pipeline/task-4.ts";
import "./06-meme-pipeline/task-5.ts";
import "./06-meme-pipeline/task-6.ts";
