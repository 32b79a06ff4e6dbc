await import("./" + process.argv[2]);
// error at computed-import.ts:1:7: computed specifier
