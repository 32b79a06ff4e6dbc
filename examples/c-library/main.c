// nts build glossary.ts --product shared-library
// cc main.c $(PKG_CONFIG_PATH=. pkg-config --cflags --libs glossary)
// -Wl,-rpath,"$PWD" -o main
#include <stdio.h>
#include <stdlib.h>

#include "glossary.h"

static void require(glossary_status_t status) {
    if (status == GLOSSARY_OK) return;
    fprintf(stderr, "%s\n", glossary_last_error());
    exit(1);
}

static glossary_status_t print(glossary_instance_t instance, void *file, glossary_string_t word,
                               double times) {
    (void)instance;
    fprintf(file, "%s %g\n", word.data, times);
    return GLOSSARY_OK;
}

int main(void) {
    glossary_instance_t instance;
    glossary_Glossary_t glossary;
    glossary_Reporter_t reporter;
    double words;
    require(glossary_instance_create(&instance));
    require(glossary_Glossary_new(instance, &glossary));
    require(glossary_Glossary_add(instance, glossary, glossary_string_of("To be, or not to be"),
                                  &words));
    if (glossary_Glossary_add(instance, glossary, glossary_string_of("?"), &words) ==
        GLOSSARY_THROWN)
        puts(glossary_last_error());

    require(glossary_Reporter_new(instance, print, stdout, &reporter));
    require(glossary_Glossary_top(instance, glossary, 2, reporter));
    // This releases the two handles as well.
    require(glossary_instance_destroy(instance));
}
