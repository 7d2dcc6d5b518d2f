#include "platform/sound/scores.h"

#include <stddef.h>

static const Timbre TIMBRES[] = {
    [WOOD] = {0.001F, {{1, 1, 0.009F}, {2.4F, 0.25F, 0.004F}}, {2.5F, 0.3F, 0.003F}},
    [GLASS] = {0.001F,
               {{1, 1, 0.075F}, {2.32F, 0.6F, 0.05F}, {4.25F, 0.35F, 0.03F}, {6.63F, 0.2F, 0.015F}},
               {5, 0.25F, 0.003F}},
    [RIM] = {0.012F,
             {{1, 1, 0.06F}, {2.32F, 0.25F, 0.05F}, {4.25F, 0.08F, 0.03F}},
             {4, 0.2F, 0.04F}},
    [PAPER] = {0.008F, {{0.1F, 0.15F, 0.012F}}, {1, 1.6F, 0.022F}},
    /* Low notes need their harmonics: a laptop's speakers drop the fundamental. */
    [FELT] = {0.005F, {{1, 1, 0.05F}, {2, 0.5F, 0.04F}, {3, 0.2F, 0.025F}}, {0, 0, 0}},
    [BEEP] = {0.005F, {{1, 1, 0.2F}, {2, 0.2F, 0.12F}, {3, 0.07F, 0.07F}}, {0, 0, 0}},
    [BELL] = {0.002F,
              {{1, 1, 0.17F}, {2, 0.3F, 0.1F}, {3, 0.1F, 0.06F}, {4.2F, 0.06F, 0.025F}},
              {0, 0, 0}},
    [REED] = {0.018F,
              {{1, 1, 0.5F}, {2, 0.55F, 0.4F}, {3, 0.45F, 0.3F}, {5, 0.15F, 0.2F}},
              {0, 0, 0}},
    [HORN] = {0.015F,
              {{1, 1, 0.6F}, {2, 0.5F, 0.45F}, {3, 0.25F, 0.3F}, {4, 0.1F, 0.2F}},
              {0, 0, 0}},
    /* Two vowels, by the harmonics that a child's voice has strongest in each. */
    [EE] = {0.02F,
            {{1, 1, 0.8F}, {2, 0.2F, 0.5F}, {5, 0.3F, 0.5F}, {6, 0.25F, 0.5F}},
            {6, 0.1F, 0.2F}},
    [AH] = {0.015F,
            {{1, 0.55F, 0.6F}, {2, 1, 0.5F}, {3, 0.7F, 0.4F}, {7, 0.12F, 0.3F}},
            {3, 0.15F, 0.3F}},
    [HARP] = {0.002F, {{1, 1, 0.11F}, {2, 0.45F, 0.05F}, {3, 0.2F, 0.03F}}, {0, 0, 0}},
    [METAL] = {0.001F, {{1, 0.4F, 0.006F}, {1.7F, 0.3F, 0.004F}}, {2, 1.6F, 0.008F}},
    [DRUM] = {0.003F,
              {{1, 1, 0.16F}, {1.5F, 0.6F, 0.12F}, {2, 0.45F, 0.09F}, {3, 0.25F, 0.05F}},
              {5, 0.6F, 0.015F}},
    [AIR] = {0.07F, {{0, 0, 0}}, {1, 2.5F, 0.12F}},
};

/* In C major, so that effects which overlap agree. */
static const Note SCORES[][MAX_NOTES] = {
    [SOUND_CLICK] = {{WOOD, 0, 50, 19, -2, 0.2F}},
    [SOUND_LIFT] = {{RIM, 0, 170, 9, 6, 0.2F}},
    [SOUND_CLINK] = {{GLASS, 0, 350, 16, 0, 0.17F}, {GLASS, 48, 200, 16, 0, 0.03F}},
    [SOUND_ROLL] = {{RIM, 0, 110, 0, 1, 0.17F}, {WOOD, 0, 40, 7, 0, 0.05F}},
    [SOUND_BOUNCE] = {{WOOD, 0, 70, 2, -4, 0.24F}, {GLASS, 0, 90, 26, 0, 0.05F}},
    [SOUND_FLICK] = {{PAPER, 0, 100, 33, 12, 0.3F}, {WOOD, 55, 45, 4, -3, 0.09F}},
    [SOUND_REFUSAL] = {{FELT, 0, 130, -3, -1, 0.2F}, {FELT, 105, 190, -7, -2, 0.2F}},
    [SOUND_COUNTDOWN] = {{BEEP, 0, 180, 12, 0, 0.19F}},
    [SOUND_GO] = {{BEEP, 0, 500, 24, 0, 0.19F},
                  {BEEP, 0, 450, 19, 0, 0.08F},
                  {BELL, 0, 400, 12, 0, 0.08F}},
    [SOUND_RIGHT] = {{BELL, 0, 400, 16, 0, 0.16F},
                     {BELL, 70, 450, 19, 0, 0.16F},
                     {BELL, 140, 700, 24, 0, 0.18F}},
    /* Two reeds a little apart beat against each other: a wobble, where a real buzzer rasps. */
    [SOUND_BUZZER] = {{REED, 0, 380, -8, -2, 0.12F}, {REED, 0, 380, -7.2F, -2, 0.045F}},
    [SOUND_JOIN] = {{BEEP, 0, 80, 4, 3, 0.16F}, {BELL, 70, 280, 12, 0, 0.2F}},
    [SOUND_STAR] = {{BELL, 0, 500, 19, 0, 0.15F},
                    {BELL, 45, 400, 26, 0, 0.08F},
                    {BELL, 90, 500, 31, 0, 0.07F},
                    {GLASS, 150, 300, 35, 0, 0.035F},
                    {GLASS, 215, 350, 38, 0, 0.025F}},
    /* "Eu-RE-ka!", with a click of the tongue for the k. */
    [SOUND_SHOUT] = {{EE, 0, 150, 4, 3, 0.12F},
                     {EE, 130, 260, 11, 3, 0.19F},
                     {METAL, 400, 40, 26, 0, 0.08F},
                     {AH, 425, 380, 9, -5, 0.14F}},
    [SOUND_RIPPLE] = {{HARP, 0, 300, 7, 0, 0.11F},
                      {HARP, 55, 300, 9, 0, 0.11F},
                      {HARP, 110, 300, 12, 0, 0.11F},
                      {HARP, 165, 300, 14, 0, 0.11F},
                      {HARP, 220, 300, 16, 0, 0.1F},
                      {HARP, 275, 300, 19, 0, 0.1F},
                      {HARP, 330, 300, 21, 0, 0.09F},
                      {HARP, 385, 450, 24, 0, 0.09F}},
    /* Two voices that slide from either side on to one note. */
    [SOUND_TIE] = {{HORN, 0, 260, 7, 7, 0.09F},
                   {HORN, 0, 260, 21, -7, 0.09F},
                   {BELL, 250, 250, 14, 0, 0.17F},
                   {BELL, 420, 450, 14, 0, 0.17F}},
    /* A shutter opens and closes, and the flash charges again. */
    [SOUND_PHOTO_FINISH] = {{METAL, 0, 50, 33, 0, 0.3F},
                            {WOOD, 0, 50, 0, -3, 0.12F},
                            {METAL, 85, 60, 27, 0, 0.34F},
                            {WOOD, 85, 60, -5, -3, 0.14F},
                            {RIM, 170, 330, 36, 9, 0.04F}},
    /* A slide whistle that overtakes. */
    [SOUND_LEAD] = {{BEEP, 0, 300, 7, 17, 0.2F},
                    {HORN, 270, 110, 19, 0, 0.12F},
                    {HORN, 380, 330, 28, 0, 0.12F}},
    /* Kettledrums, and a chord that waits to be resolved. */
    [SOUND_MATCH_POINT] = {{DRUM, 0, 300, -5, -1, 0.14F},
                           {DRUM, 170, 300, -5, -1, 0.14F},
                           {DRUM, 440, 600, -10, -1, 0.15F},
                           {REED, 440, 750, 7, 0, 0.045F},
                           {REED, 440, 750, 11, 0, 0.04F},
                           {REED, 440, 750, 17, 0, 0.04F}},
    [SOUND_SWISH] = {{AIR, 0, 190, 14, 22, 0.3F}},
    /* "BOT-tle!": a pop of the lips, and two quick syllables. */
    [SOUND_SAY] = {{WOOD, 0, 40, 2, 5, 0.12F},
                   {AH, 15, 130, 12, 4, 0.17F},
                   {EE, 160, 150, 9, -2, 0.14F}},
    [SOUND_FANFARE] = {{HORN, 0, 150, 7, 0, 0.15F},
                       {HORN, 130, 150, 12, 0, 0.15F},
                       {HORN, 260, 150, 16, 0, 0.15F},
                       {HORN, 390, 260, 19, 0, 0.15F},
                       {HORN, 650, 140, 16, 0, 0.13F},
                       {HORN, 780, 900, 24, 0, 0.12F},
                       {HORN, 780, 900, 16, 0, 0.07F},
                       {HORN, 780, 950, 0, 0, 0.08F}},
};

const Timbre *timbre_of(Instrument instrument)
{
    return &TIMBRES[instrument];
}

const Note *score_of(SoundEffect effect)
{
    return (size_t)effect < sizeof SCORES / sizeof *SCORES ? SCORES[effect] : NULL;
}
