"""Show a page of Markdown, such as a lesson, in the window."""
