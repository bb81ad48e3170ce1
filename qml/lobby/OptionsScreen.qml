import QtQuick
import Reelwright

// The options, and over them the question that a conflict of keys raises.
FocusScope {
    id: screen

    required property ArcadeOptions options

    signal dismissed

    ArcadeDialog {
        id: dialog
        objectName: "options"
        visible: true
        focus: !conflict.visible
        enabled: !conflict.visible
        title: qsTr("Options")
        closeLabel: qsTr("Done")
        wantedWidth: 860
        wantedHeight: 562
        firstFocus: effects
        onDismissed: screen.dismissed()

        Column {
            id: general
            y: -14
            width: parent.width * 0.44

            OptionsHeading { text: qsTr("Sound") }

            OptionsRow {
                label: effects.label

                ArcadeSlider {
                    id: effects
                    objectName: "options-effects"
                    width: 190
                    label: qsTr("Effects volume")
                    value: screen.options.effectsVolume
                    onMoved: percent => screen.options.effectsVolume = percent
                }
            }

            OptionsRow {
                label: music.label

                ArcadeSlider {
                    id: music
                    objectName: "options-music"
                    width: 190
                    label: qsTr("Music volume")
                    value: screen.options.musicVolume
                    onMoved: percent => screen.options.musicVolume = percent
                }
            }

            OptionsHeading { text: qsTr("Display") }

            OptionsRow {
                label: size.label

                ArcadeStepper {
                    id: size
                    objectName: "options-size"
                    label: qsTr("Window size")
                    choices: screen.options.sizeNames
                    current: screen.options.sizeIndex
                    onChosen: index => screen.options.sizeIndex = index
                }
            }

            OptionsRow {
                label: fullScreen.label

                ArcadeSwitch {
                    id: fullScreen
                    objectName: "options-full-screen"
                    label: qsTr("Full screen")
                    checked: screen.options.fullScreen
                    onActivated: screen.options.fullScreen = !checked
                }
            }

            OptionsRow {
                label: motion.label

                ArcadeSwitch {
                    id: motion
                    objectName: "options-reduced-motion"
                    label: qsTr("Reduced motion")
                    checked: screen.options.reducedMotion
                    onActivated: screen.options.reducedMotion = !checked
                }
            }

            OptionsRow {
                label: language.label

                ArcadeStepper {
                    id: language
                    objectName: "options-language"
                    implicitWidth: 210
                    label: qsTr("Language")
                    choices: screen.options.languageNames
                    current: screen.options.languageIndex
                    onChosen: index => screen.options.languageIndex = index
                }
            }
        }

        OptionsKeys {
            anchors.fill: parent
            anchors.topMargin: general.y
            anchors.leftMargin: general.width + 32
            keys: screen.options.keys
        }
    }

    ArcadeDialog {
        id: conflict
        objectName: "conflict"
        visible: screen.options.keys.conflict !== ""
        focus: visible
        title: qsTr("That key is taken")
        closeLabel: qsTr("Cancel")
        wantedHeight: question.height + 56
        firstFocus: take
        onDismissed: screen.options.keys.keepKeys()
        Accessible.description: question.text

        ArcadeText {
            id: question
            objectName: "conflict-text"
            width: parent.width
            wrapMode: Text.Wrap
            lineHeight: 1.2
            text: screen.options.keys.conflict
        }

        Row {
            anchors.bottom: parent.bottom
            spacing: 10

            ArcadeButton {
                id: take
                objectName: "conflict-take"
                primary: true
                label: qsTr("Move it here")
                onActivated: screen.options.keys.takeKey()
            }

            ArcadeButton {
                objectName: "conflict-swap"
                visible: screen.options.keys.canSwap
                label: qsTr("Swap the two keys")
                onActivated: screen.options.keys.swapKeys()
            }
        }
    }
}
