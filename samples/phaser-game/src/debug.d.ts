/** The bundler replaces this. Where it is false, the bundler also drops the code that it guards, and the link to the editor with it. */
declare const DEBUG: boolean;
