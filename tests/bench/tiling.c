/* Large battles made from a small one. */
#include "tiling.h"

static bool lay_tile(am_game *game, const am_game *tile, const am_summary *table, am_point shift,
                     am_error *error)
{
    for (am_id id = 1; id <= table->terrain_count; id++) {
        am_terrain box = {sizeof box};
        if (am_game_terrain(tile, id, &box, error))
            return false;
        box.at = (am_point){box.at.x + shift.x, box.at.y + shift.y};
        if (!am_game_add_terrain(game, &box, error))
            return false;
    }
    for (am_id id = 1; id <= table->piece_count; id++) {
        am_piece man = {sizeof man};
        if (am_game_piece(tile, id, &man, error))
            return false;
        man.at = (am_point){man.at.x + shift.x, man.at.y + shift.y};
        if (!am_game_add_piece(game, &man, error))
            return false;
    }
    return true;
}

am_game *tiled(const am_game *tile, int across, int deep, am_error *error)
{
    am_summary table = {sizeof table};
    if (am_game_summary(tile, &table, error))
        return NULL;
    am_game *game = am_game_new(am_game_rules(tile), table.width * across, table.depth * deep,
                                table.seed, error);
    bool laid = game && am_game_add_side(game, "green", error) &&
                am_game_add_side(game, "tan", error) && !am_game_set_first(game, 1, error);
    for (int i = 0; laid && i < across * deep; i++) {
        int column = i % across, row = i / across;
        laid = lay_tile(game, tile, &table, (am_point){table.width * column, table.depth * row},
                        error);
    }
    if (laid)
        return game;
    am_game_free(game);
    return NULL;
}
